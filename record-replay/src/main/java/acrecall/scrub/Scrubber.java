package acrecall.scrub;

import static java.util.Objects.requireNonNull;

import acrecall.codec.ByteReader;
import acrecall.codec.Bytes;
import acrecall.codec.MalformedException;
import acrecall.codec.TracingReader;
import acrecall.protocol.catalogue.Messages;
import acrecall.protocol.link.Link;
import acrecall.protocol.link.LinkOutput;
import acrecall.protocol.message.DecodedMessage;
import acrecall.protocol.message.Direction;
import acrecall.protocol.packet.Checksum;
import acrecall.protocol.packet.Credentials;
import acrecall.protocol.packet.CredentialsCodec;
import acrecall.protocol.packet.Fragment;
import acrecall.protocol.packet.OptionalHeader;
import acrecall.protocol.packet.Packet;
import acrecall.protocol.packet.PacketCodec;
import acrecall.protocol.packet.PacketFlag;
import acrecall.recording.JournalEntry;
import acrecall.recording.Recording;
import acrecall.recording.RecordingHeader;
import acrecall.recording.RecordingOrigin;
import acrecall.research.TrafficReader;
import acrecall.sim.event.Command;
import acrecall.sim.event.Commands;
import acrecall.sim.event.Event;
import acrecall.sim.event.SocialCommand;
import acrecall.stage.input.Input;
import acrecall.stage.input.InputEncoding;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Rewrites a recording's events without their secrets, under checksums that are good for the same
 * keys. What cannot be read cannot be judged harmless, and is zeroed.
 */
public final class Scrubber implements Redaction {
  /** A capture is often named after its player. */
  private static final String CAPTURE_NAME = "capture";

  private final SecretCollector secrets = new SecretCollector();
  private final PasswordRedaction passwords;
  private final FillerText filler;
  private final String captureName;

  /** The replacement for each fragment of a message that has several. */
  private final Map<Bytes, Bytes> pieces = new HashMap<>();

  /** Only a link that has followed the keys can tell a corrupted datagram. */
  private final Link checksumLink = new Link();

  private final LinkOutput verdicts = new LinkOutput();

  /** Reads a whole recording, to learn its secrets. */
  public Scrubber(Recording recording) {
    passwords = new PasswordRedaction(recording.header());
    captureName =
        recording.header().origin() instanceof RecordingOrigin.Captured capture
            ? capture.file()
            : CAPTURE_NAME;
    Map<Bytes, Direction> longMessages = new LinkedHashMap<>();
    TrafficReader.messages(
        recording,
        entry -> learn(entry, secrets),
        located -> {
          DecodedMessage envelope = located.decode().envelope();
          if (envelope != null) {
            secrets.learn(located.direction(), envelope.body());
          }
          if (located.bytes().length() > Fragment.DATA_BYTES) {
            longMessages.put(located.bytes(), located.direction());
          }
        });
    filler = new FillerText(secrets);
    longMessages.forEach(
        (message, direction) -> {
          List<Fragment> before = Fragment.split(0, 0, message);
          List<Fragment> after = Fragment.split(0, 0, message(direction, message));
          for (int i = 0; i < before.size(); i++) {
            Bytes original = before.get(i).data();
            pieces.merge(
                original, after.get(i).data(), (one, other) -> bothChanges(original, one, other));
          }
        });
  }

  private static Bytes bothChanges(Bytes original, Bytes one, Bytes other) {
    byte[] both = one.toArray();
    for (int i = 0; i < both.length; i++) {
      both[i] = other.u8(i) == original.u8(i) ? both[i] : (byte) other.u8(i);
    }
    return Bytes.wrap(both);
  }

  private static void learn(JournalEntry entry, SecretCollector secrets) {
    if (entry instanceof JournalEntry.RawInput raw) {
      learnAccount(raw, secrets);
    }
    if (!(entry instanceof JournalEntry.Happened happened)) {
      return;
    }
    if (happened.event() instanceof Event.Commanded commanded) {
      secrets.learn(commanded.command(), happened.origin());
    } else if (happened.event() instanceof Event.CapturedSend out
        && out.datagram().length() > Packet.HEADER_BYTES
        && (out.datagram().i32(4) & PacketFlag.LOGIN_REQUEST) != 0) {
      try {
        Credentials credentials =
            Credentials.of(requireNonNull(Packet.parse(out.datagram()).loginRequest()));
        secrets.addName(credentials.account());
        secrets.addName(Objects.requireNonNullElse(credentials.actingAs(), ""));
      } catch (MalformedException _) {
        // It will be zeroed.
      }
    }
  }

  /** The login screen may have offered an account that was never used. */
  private static void learnAccount(JournalEntry.RawInput raw, SecretCollector secrets) {
    try {
      if (InputEncoding.decode(raw.encoded()) instanceof Input.LoginPrompt offer) {
        secrets.addName(offer.account());
      }
    } catch (MalformedException _) {
      // It will be left out.
    }
  }

  /**
   * Searches a recording that was made with this for the secrets, and names the first place that
   * has one.
   */
  public Optional<String> findLeak(Recording scrubbed) {
    Set<String> writings =
        secrets.writings.stream()
            .filter(text -> !filler.of(text).equals(text))
            .collect(Collectors.toSet());
    return new LeakSearch(filler.sought(), writings).firstIn(scrubbed);
  }

  @Override
  public RecordingHeader header(RecordingHeader header) {
    RecordingOrigin origin =
        switch (header.origin()) {
          case RecordingOrigin.Live live -> new RecordingOrigin.Live(filler.of(live.description()));
          case RecordingOrigin.Captured capture ->
              new RecordingOrigin.Captured(
                  filler.of(CAPTURE_NAME),
                  capture.client(),
                  capture.records(),
                  capture.cutDatagrams(),
                  capture.unreadableFrames());
        };
    return new RecordingHeader(
        header.formatVersion(),
        header.build(),
        header.content(),
        header.seed(),
        header.start(),
        origin,
        header.viewFromMicros(),
        true,
        header.simulation());
  }

  @Override
  public String text(String text) {
    return filler.of(text);
  }

  @Override
  public String written(String text) {
    return secrets.names.contains(text) ? filler.of(text) : filler.ofTyped(text);
  }

  @Override
  public String damage(String damage, String fileName) {
    return filler.of(damage.replace(fileName, "the original").replace(captureName, CAPTURE_NAME));
  }

  @Override
  public Event event(Event recorded) {
    Event event = passwords.event(recorded);
    verdicts.clear();
    return switch (event) {
      case Event.Tick _ -> event;
      case Event.Commanded(long micros, Command.TakeControl _) ->
          new Event.Commanded(micros, new Command.TakeControl(filler.of("a recording")));
      case Event.Commanded commanded -> {
        Bytes bytes = Commands.encode(commanded.command());
        TracingReader read = new TracingReader(bytes);
        boolean isChatLine = Commands.decode(read) instanceof SocialCommand.Type;
        yield new Event.Commanded(
            event.micros(),
            Commands.decode(
                FillerText.replaceTexts(bytes, read, isChatLine ? filler::ofTyped : filler::of)));
      }
      case Event.Received in -> {
        checksumLink.receive(in.from(), in.datagram(), event.micros(), verdicts);
        yield new Event.Received(event.micros(), in.from(), datagram(Direction.IN, in.datagram()));
      }
      case Event.CapturedSend out -> {
        checksumLink.receiveCaptured(out.to(), out.datagram(), event.micros(), verdicts);
        yield new Event.CapturedSend(
            event.micros(), out.to(), datagram(Direction.OUT, out.datagram()));
      }
    };
  }

  private Bytes datagram(Direction direction, Bytes datagram) {
    try {
      if (verdicts.problems.isEmpty()) {
        Packet packet = Packet.parse(datagram);
        PacketCodec.Builder clean = PacketCodec.builder(packet);
        if (packet.fragments() != null) {
          clean.fragments(
              packet.fragments().stream().map(fragment -> fragment(direction, fragment)).toList());
        }
        OptionalHeader.LoginRequest request = packet.loginRequest();
        if (request != null) {
          TracingReader read = new TracingReader(request.authenticator());
          CredentialsCodec.read(read);
          clean.loginRequest(
              CredentialsCodec.builder(
                      CredentialsCodec.read(
                          new ByteReader(filler.in(request.authenticator(), read))))
                  .unused(Bytes.EMPTY)
                  .build()
                  .request(request.version()));
        }
        return Checksum.seal(clean.build(), Checksum.keyOf(datagram, packet));
      }
    } catch (MalformedException _) {
      // Zeroed below.
    }
    // Under a size of 0 it is malformed, and is dropped as the original was.
    return zeroedAfter(Packet.HEADER_BYTES - Integer.BYTES, datagram);
  }

  private Fragment fragment(Direction direction, Fragment fragment) {
    Bytes data =
        fragment.count() == 1
            ? message(direction, fragment.data())
            : pieces.getOrDefault(fragment.data(), zeroedAfter(0, fragment.data()));
    return fragment.withData(data);
  }

  private Bytes message(Direction direction, Bytes message) {
    try {
      TracingReader read = new TracingReader(message);
      Messages.decode(direction, read);
      return filler.in(message, read);
    } catch (MalformedException _) {
      return zeroedAfter(Messages.kindOf(direction, message).wrapper().headerBytes(), message);
    }
  }

  private static Bytes zeroedAfter(int kept, Bytes bytes) {
    return Bytes.wrap(
        Arrays.copyOf(bytes.slice(0, Math.min(kept, bytes.length())).toArray(), bytes.length()));
  }
}
