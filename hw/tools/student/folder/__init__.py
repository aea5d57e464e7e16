"""Files that start copies into a student's folder. They run there, outside the project."""
