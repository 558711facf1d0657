package acrecall.capture;

import acrecall.codec.BadInputException;
import acrecall.protocol.packet.Endpoint;
import java.net.InetAddress;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which of a capture's clients the user means. */
public record ClientChoice(Endpoint address, boolean anyPort) {
  /** Reads {@code IP}, {@code IP:PORT} or {@code [IPv6]:PORT}. No name is looked up. */
  public static ClientChoice parse(String text) {
    Matcher withPort = Pattern.compile("([^:]+|\\[.+]):(\\d{1,5})").matcher(text);
    boolean hasPort = withPort.matches();
    int port = hasPort ? Integer.parseInt(withPort.group(2)) : 0;
    try {
      if (port <= 0xFFFF) {
        return new ClientChoice(
            Endpoint.of(
                InetAddress.ofLiteral(hasPort ? withPort.group(1) : text).getAddress(), port),
            !hasPort);
      }
    } catch (IllegalArgumentException _) {
      // Refused below, like a port that is too large.
    }
    throw new BadInputException(
        "'"
            + text
            + "' is not a client's address. Write 10.0.1.2, 10.0.1.2:61846 or [2001:db8::2]:61846.");
  }

  boolean matches(Endpoint client) {
    return anyPort ? address.sameHost(client) : address.equals(client);
  }

  @Override
  public String toString() {
    return anyPort ? address.host() : address.toString();
  }
}
