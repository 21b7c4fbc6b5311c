import { defineConfig } from 'vitest/config';

// These pack and install the build, so `npm test` leaves them to `npm run check:release`.
export default defineConfig({
  test: {
    include: ['test/release/*.check.ts'],
    testTimeout: 600_000,
    hookTimeout: 900_000,
    expect: { requireAssertions: true },
  },
});
