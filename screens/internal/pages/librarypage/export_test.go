package librarypage

const RowHeight = rowHeight
