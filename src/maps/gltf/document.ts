import { type Document, type JSONDocument, Logger, NodeIO } from '@gltf-transform/core';
import { ALL_EXTENSIONS } from '@gltf-transform/extensions';
import { demand } from '../../sim/fields.ts';
import type { GltfSource } from './read.ts';
import { damaged } from './structure.ts';

const DRACO = 'KHR_draco_mesh_compression';
const MESHOPT = 'EXT_meshopt_compression';
const BASIS = 'KHR_texture_basisu';

const createIo = (): NodeIO =>
  new NodeIO().setLogger(new Logger(Logger.Verbosity.SILENT)).registerExtensions(ALL_EXTENSIONS);

export async function openDocument(source: GltfSource): Promise<Document> {
  const { extensionsRequired, extensionsUsed } = source.json;
  const unknown = extensionsRequired.find((name) => !ALL_EXTENSIONS.some((it) => it.EXTENSION_NAME === name));
  demand(!unknown, `It needs the extension ${unknown}, which Tickwork does not read. Export it without.`);
  const io = createIo();
  // A decoder need be installed only for a level that uses it.
  if (extensionsUsed.includes(DRACO)) {
    const { default: draco } = await import('draco3dgltf');
    io.registerDependencies({ 'draco3d.decoder': await draco.createDecoderModule() });
  }
  if (extensionsUsed.includes(MESHOPT)) {
    const { MeshoptDecoder } = await import('meshoptimizer');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
  return io.readJSON(source as unknown as JSONDocument).catch((cause) => {
    throw new Error(damaged(`its data could not be decoded (${cause?.message ?? cause})`), { cause });
  });
}

/** One `.glb` that needs no decoder and no other file. It changes the document. */
export function writeModel(document: Document, warn: (warning: string) => void): Promise<Uint8Array> {
  const root = document.getRoot();
  for (const extension of root.listExtensionsUsed()) {
    if ([DRACO, MESHOPT, BASIS].includes(extension.extensionName)) extension.dispose();
  }
  const transcoded = root.listTextures().filter((texture) => texture.getMimeType() === 'image/ktx2');
  if (transcoded.length > 0) warn('Its KTX2 textures are left out. Export them as PNG, JPEG or WebP.');
  // Collision stands still, so what is drawn must too.
  for (const part of [...transcoded, ...root.listAnimations(), ...root.listBuffers()]) part.dispose();
  const buffer = document.createBuffer();
  for (const accessor of root.listAccessors()) accessor.setBuffer(buffer);
  return createIo().writeBinary(document);
}
