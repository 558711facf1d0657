package acrecall.weenies;

/**
 * What a server sent of an object. Each shows its own properties, or that the object lacks them.
 */
enum Evidence {
  DESCRIPTION,
  /** A vendor's goods are described without it. */
  PHYSICS,
  /** A successful one. */
  APPRAISAL,
  VENDOR_STOCK
}
