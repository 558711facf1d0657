package acrecall.plugin;

/**
 * A cell, metres within its landblock, and degrees clockwise from north. A cell of 0 is nowhere.
 */
public record Place(long cell, double x, double y, double z, double heading) {
  public static final Place NOWHERE = new Place(0, 0, 0, 0, 0);
}
