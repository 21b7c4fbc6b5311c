export const silverCalls = {};
