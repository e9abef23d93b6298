"""The games that people have played: their files, and their figures beside the bots'."""
