"""What runners are written against, and how they are found."""
