package acrecall.content.records.common;

/** A whole record of a data file, as it is stored. */
public interface DatRecord {}
