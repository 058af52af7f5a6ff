export const accountContract = {}
