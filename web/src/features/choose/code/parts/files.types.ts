/** An encrypted file that is read in parts, as by HTTP range requests. `end` is exclusive. */
export interface RemoteFile {
  size: number;
  read(start: number, end: number): Promise<ArrayBuffer | ArrayBufferView>;
}

/** Encrypts one file as Cobblestone-256. `secret` is 32 random bytes, and `context` names the file. */
export declare function encryptStream(
  secret: ArrayBuffer | ArrayBufferView,
  context?: ArrayBuffer | ArrayBufferView,
): TransformStream<ArrayBuffer | ArrayBufferView, Uint8Array<ArrayBuffer>>;

/** The output is the whole file only once the stream has closed without an error. */
export declare function decryptStream(
  secret: ArrayBuffer | ArrayBufferView,
  context?: ArrayBuffer | ArrayBufferView,
): TransformStream<ArrayBuffer | ArrayBufferView, Uint8Array<ArrayBuffer>>;

/** Decrypts the bytes from `start` up to `end`, or up to the end of the file. */
export declare function decryptRange(
  secret: ArrayBuffer | ArrayBufferView,
  context: ArrayBuffer | ArrayBufferView | undefined,
  encrypted: Blob | RemoteFile | ArrayBuffer | ArrayBufferView,
  start: number,
  end?: number,
): Promise<Uint8Array<ArrayBuffer>>;

/** The length that an encrypted file claims to have. It is proved only by decrypting the file's end. */
export declare function decryptedSize(encryptedSize: number): number;
