export const libraryContract = {}
