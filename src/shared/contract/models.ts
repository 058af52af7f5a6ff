export const modelContract = {}
