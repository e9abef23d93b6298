"""What `new --from` writes for a folder of pictures, a PDF or a spreadsheet."""
