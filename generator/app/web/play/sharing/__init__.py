"""The second server, through which guests reach the table from their own devices."""
