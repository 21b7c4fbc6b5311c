export const graphCalls = {};
