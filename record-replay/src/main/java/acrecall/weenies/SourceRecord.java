package acrecall.weenies;

/** The message that a value came from. The moment is as {@code --at} takes it. */
public record SourceRecord(String file, String moment) {
  @Override
  public String toString() {
    return file + " " + moment;
  }
}
