/**
 * The page's content security policy, in both hosts: our own files and nothing else. Styles may be
 * inline because Svelte and the virtual list position elements; images may be blobs for PNG export.
 */
export function contentSecurityPolicy(socketOrigin = ''): string {
  return [
    "default-src 'none'",
    "script-src 'self'",
    "worker-src 'self'",
    "style-src 'self' 'unsafe-inline'",
    "font-src 'self'",
    "img-src 'self' blob: data:",
    `connect-src 'self' ${socketOrigin}`.trim(),
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}
