export const mcpContract = {}
