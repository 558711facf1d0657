package acrecall.capture;

import acrecall.capture.file.FrameReader;
import acrecall.capture.udp.UdpReader;
import acrecall.codec.BadInputException;
import acrecall.recording.Recording;
import acrecall.recording.RecordingOrigin;
import acrecall.recording.RecordingSource;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A capture whose clients are known. It is read in two passes: one to find the clients, and one for
 * the events.
 */
public final class CaptureFile {
  private static final int MAX_LISTED = 50;

  private final String name;
  private final RecordingSource.Opener opener;
  private final CaptureScanner firstPass;
  private final List<CapturedClient> clients;
  private final long records;
  private final long unreadableFrames;
  private final Optional<String> damage;

  private CaptureFile(String name, RecordingSource.Opener opener) throws IOException {
    this.name = name;
    this.opener = opener;
    try (RecordingSource source = opener.open()) {
      FrameReader frames = FrameReader.of(source.bytes());
      UdpReader datagrams = new UdpReader(frames);
      firstPass = new CaptureScanner(name, datagrams);
      clients = CapturedClient.allIn(FlowRoles.assign(firstPass.flows()));
      records = frames.records();
      unreadableFrames = datagrams.unreadableFrames();
      damage = damageOf(name, frames);
      if (clients.isEmpty()) {
        throw noGameTraffic(datagrams.unknownLinkType());
      }
    }
  }

  /**
   * Reads one client's traffic.
   *
   * @param choice may be null if the capture has only one
   */
  public static Recording open(
      String name, RecordingSource.Opener opener, @Nullable ClientChoice choice)
      throws IOException {
    CaptureFile capture = new CaptureFile(name, opener);
    return capture.read(capture.choose(choice));
  }

  /** One client's traffic, not yet read. */
  @FunctionalInterface
  public interface Client {
    Recording open() throws IOException;
  }

  /** Every client, or the chosen one. */
  public static List<Client> clients(
      String name, RecordingSource.Opener opener, @Nullable ClientChoice choice)
      throws IOException {
    CaptureFile capture = new CaptureFile(name, opener);
    return (choice == null ? capture.clients : List.of(capture.choose(choice)))
        .stream().<Client>map(client -> () -> capture.read(client)).toList();
  }

  static Optional<String> damageOf(String name, FrameReader frames) {
    long whole = frames.records();
    return frames
        .damage()
        .map(
            cause ->
                name
                    + ", record "
                    + (whole + 1)
                    + ": "
                    + cause
                    + "."
                    + (whole == 0 ? "" : " The " + whole + " before it were read."));
  }

  private BadInputException noGameTraffic(int unknownLinkType) {
    if (damage.isPresent()) {
      return new BadInputException(
          damage.get() + " No game traffic comes before that; get another copy.");
    }
    if (unreadableFrames > 0) {
      return new BadInputException(
          name
              + ": has no Asheron's Call traffic that can be read: "
              + unreadableFrames
              + " of its "
              + records
              + " records have link type "
              + unknownLinkType
              + ". Capture as Ethernet, Linux cooked, PKTAP, loopback, raw IP or unencrypted Wi-Fi.");
    }
    return new BadInputException(
        name
            + ": has no Asheron's Call traffic in its "
            + records
            + " records. Capture UDP on the interface that the game uses, while it is connected.");
  }

  private CapturedClient choose(@Nullable ClientChoice choice) {
    List<CapturedClient> chosen =
        choice == null
            ? clients
            : clients.stream().filter(client -> client.isChosenBy(choice)).toList();
    if (chosen.size() == 1) {
      return chosen.getFirst();
    }
    String problem =
        chosen.isEmpty()
            ? "has no client " + choice + ", only " + list(clients)
            : "has "
                + chosen.size()
                + " clients"
                + (choice == null ? "" : " at " + choice)
                + ": "
                + list(chosen);
    throw new BadInputException(name + ": " + problem + ". Choose one with --client IP:PORT.");
  }

  private static String list(List<CapturedClient> clients) {
    return clients.stream()
            .limit(MAX_LISTED)
            .map(CapturedClient::toString)
            .collect(Collectors.joining(", "))
        + (clients.size() > MAX_LISTED ? " and " + (clients.size() - MAX_LISTED) + " more" : "");
  }

  private Recording read(CapturedClient client) throws IOException {
    Map<UdpRoute, Boolean> routes = client.routes();
    long cut = routes.keySet().stream().mapToLong(firstPass::cutDatagrams).sum();
    String file = Recording.fileNameOf(name);
    KeptDatagrams kept = firstPass.kept();
    return new CaptureEvents(
        name,
        kept != null
            ? CaptureDatagramSource.of(kept)
            : CaptureDatagramSource.of(name, opener.open(), records),
        routes,
        firstPass.hasDuplicates() ? new DuplicateFilter() : null,
        firstPass.passwordFilter(),
        new RecordingOrigin.Captured(file, client.address(), records, cut, unreadableFrames),
        damage);
  }
}
