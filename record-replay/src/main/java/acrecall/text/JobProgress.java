package acrecall.text;

/**
 * How far a background job has come, for a window to show.
 *
 * @param fraction from 0 to 1
 */
public record JobProgress(String label, double fraction) {}
