export const discourseCalls = {};
