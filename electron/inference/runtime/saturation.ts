import type * as Ort from 'onnxruntime-node';

/** The ONNX graph `(uint8[4,4] a, int8[4,4] b) => (int32[4,4] c) { c = MatMulInteger(a, b) }`. */
const product =
  'CAk6XgoaCgFhCgFiEgFjIg1NYXRNdWxJbnRlZ2VyOgASAWdaEwoBYRIOCgwIAhIICgIIBAoCCARaEwoBYhIOCgwIAxIICgIIBAoCCARiEwoBYxIOCgwIBhIICgIIBAoCCARCBAoAEBQ=';

/**
 * Whether 8-bit products overflow here, as on an x86 processor without VNNI. ONNX Runtime has a setting
 * that avoids it, but that halves the speed of the products even where it is not needed.
 */
export async function saturates({ InferenceSession, Tensor }: typeof Ort): Promise<boolean> {
  const options = { executionProviders: ['cpu'], intraOpNumThreads: 1 };
  const session = await InferenceSession.create(Buffer.from(product, 'base64'), options);
  const { c } = await session.run({
    a: new Tensor(new Uint8Array(16).fill(255), [4, 4]),
    b: new Tensor(new Int8Array(16).fill(127), [4, 4]),
  });
  await session.release();
  return c.data[0] !== 4 * 255 * 127;
}
