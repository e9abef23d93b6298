"""`--to vtt`: a room for VirtualTabletop.io, with its pictures inside."""
