// The zip reader. This file is built as dist/program/zip.js, and the rest imports only its types.
export { unzipSync } from 'fflate';
