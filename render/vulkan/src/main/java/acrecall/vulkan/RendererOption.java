package acrecall.vulkan;

/** Options for opening a renderer. */
public enum RendererOption {
  /**
   * Runs Khronos's validation layers with their checks of synchronisation, and keeps what they say.
   */
  VALIDATE,
  /** Takes a software device over a GPU, as approved frames need. */
  PREFER_SOFTWARE,
  /** Binds one texture page at a time, even where the device could bind them all. */
  PAGED,
  /**
   * Leaves out the pictures of the high-resolution file, so that a frame that is judged is the same
   * with that file and without.
   */
  STANDARD_TEXTURES
}
