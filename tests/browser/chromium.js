/** Without a graphics card WebGL is emulated, which is slow, so only the tests that are about it ask for it. */
export function launchOptions({ webgl = false } = {}) {
  return {
    executablePath: process.env.CHROMIUM || undefined,
    args: [
      ...(webgl ? ['--enable-unsafe-swiftshader'] : ['--disable-3d-apis', '--disable-gpu']),
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
    ],
  };
}
