export const trainCalls = {};
