export interface Cipher {
  /** `aad` is authenticated but not sent. Put the sender and the message's number in it. */
  seal(
    message: ArrayBuffer | ArrayBufferView,
    aad?: ArrayBuffer | ArrayBufferView,
  ): Promise<Uint8Array<ArrayBuffer>>;
  /** Rejects if the message was changed, or if the key or `aad` differs from the sender's. */
  open(
    sealed: ArrayBuffer | ArrayBufferView,
    aad?: ArrayBuffer | ArrayBufferView,
  ): Promise<Uint8Array<ArrayBuffer>>;
}
