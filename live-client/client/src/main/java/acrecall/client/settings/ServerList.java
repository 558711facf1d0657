package acrecall.client.settings;

import acrecall.codec.BadInputException;
import acrecall.files.TextFiles;
import acrecall.stage.input.Input.ServerEntry;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.jspecify.annotations.Nullable;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads a launcher's list of servers. Nothing in it is contacted until the player connects. */
public final class ServerList {
  public static final int MAX_BYTES = 1 << 20;
  public static final int MAX_SERVERS = ServerEntry.MAX_LISTED;
  private static final int MAX_CHARS = 200;
  private static final int MAX_DESCRIPTION_CHARS = 1000;
  private static final Pattern WITH_PORT = Pattern.compile("(\\[.*]|[^:]*):([^:]*)");

  private ServerList() {}

  /** An entry without one clear address is left out, with a warning. */
  public static List<ServerEntry> read(Path file, Consumer<String> warn) {
    List<Element> items = new ArrayList<>();
    Element root = parse(file);
    NodeList all = root.getElementsByTagName("*");
    for (int i = 0, count = all.getLength(); i < count; i++) {
      if (all.item(i) instanceof Element item && item.getTagName().equalsIgnoreCase("ServerItem")) {
        items.add(item);
      }
    }
    if (items.isEmpty() && !root.getTagName().equalsIgnoreCase("ArrayOfServerItem")) {
      throw new BadInputException(
          file
              + ": has no ServerItem, and so is not a launcher's list of servers. Check that it is the right file.");
    } else if (items.size() > MAX_SERVERS) {
      throw new BadInputException(
          file
              + ": lists "
              + items.size()
              + " servers, past the limit of "
              + MAX_SERVERS
              + ". Take some out.");
    }
    List<ServerEntry> servers = new ArrayList<>();
    for (Element item : items) {
      String name = field(item, "name", MAX_CHARS);
      try {
        String address = addressOf(item);
        servers.add(
            new ServerEntry(
                name.isEmpty() ? address : name,
                (field(item, "emu", MAX_CHARS) + " " + field(item, "type", MAX_CHARS)).strip(),
                address,
                field(item, "description", MAX_DESCRIPTION_CHARS)));
      } catch (BadInputException e) {
        warn.accept(
            file
                + ": server "
                + (items.indexOf(item) + 1)
                + " ('"
                + name
                + "') "
                + e.getMessage()
                + ", and is left out.");
      }
    }
    return servers;
  }

  /**
   * The servers of the player's own list and of ThwargLauncher's, each address once. A list that
   * cannot be read is left out, with a warning.
   *
   * @param appData Windows' folder of roaming data, or null
   */
  public static List<ServerEntry> find(Path own, @Nullable String appData, Consumer<String> warn) {
    List<Path> lists = new ArrayList<>(List.of(own));
    if (appData != null) {
      Path launcher = Path.of(appData, "ThwargLauncher", "Servers");
      lists.add(launcher.resolve("UserServerList.xml"));
      Stream.ofNullable(launcher.toFile().list())
          .flatMap(Stream::of)
          .filter(name -> name.matches("Published.*ServerList\\.xml"))
          .sorted()
          .forEach(name -> lists.add(launcher.resolve(name)));
    }
    Map<String, ServerEntry> byAddress = new LinkedHashMap<>();
    for (Path list : lists.stream().filter(Files::exists).toList()) {
      try {
        read(list, warn)
            .forEach(
                server -> byAddress.putIfAbsent(server.address().toLowerCase(Locale.ROOT), server));
      } catch (BadInputException e) {
        warn.accept(String.valueOf(e.getMessage()));
      }
    }
    if (byAddress.size() > MAX_SERVERS) {
      warn.accept(
          "Only the first " + MAX_SERVERS + " of " + byAddress.size() + " servers are listed.");
    }
    return byAddress.values().stream().limit(MAX_SERVERS).toList();
  }

  private static String addressOf(Element item) {
    // ThwargLauncher takes the connect_string where there are both.
    String whole = field(item, "connect_string", MAX_CHARS);
    String given = whole.isEmpty() ? field(item, "server_host", MAX_CHARS) : "";
    String host = given.isEmpty() ? whole : given;
    String port = field(item, "server_port", MAX_CHARS);
    Matcher withPort = WITH_PORT.matcher(host);
    if (host.isEmpty()) {
      throw new BadInputException("has no server_host or connect_string");
    } else if (withPort.matches()) {
      if (!given.isEmpty() && !port.isEmpty() && !port.equals(withPort.group(2))) {
        throw new BadInputException("has two ports, one in server_host and one in server_port");
      }
      host = withPort.group(1);
      port = withPort.group(2);
    } else if (host.contains(":") && !host.startsWith("[")) {
      if (given.isEmpty() && port.isEmpty()) {
        throw new BadInputException(
            "has an IPv6 connect_string that is not written like [::1]:9000");
      }
      host = "[" + host + "]";
    }
    if (!port.isEmpty() && (!port.matches("0*[1-9]\\d{0,4}") || Integer.parseInt(port) >= 0xFFFF)) {
      throw new BadInputException("has a port that is not a number from 1 to 65534");
    }
    return port.isEmpty() ? host : host + ":" + port;
  }

  private static Element parse(Path file) {
    String whole = TextFiles.read(file, MAX_BYTES, "a list of servers");
    // XML allows nothing before its declaration, where a pasted list often has an empty line.
    String text = whole.stripLeading();
    long linesBefore = whole.lines().count() - text.lines().count();
    try {
      var factory = DocumentBuilderFactory.newDefaultInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      DocumentBuilder builder = factory.newDocumentBuilder();
      builder.setErrorHandler(new DefaultHandler());
      return builder.parse(new InputSource(new StringReader(text))).getDocumentElement();
    } catch (SAXParseException e) {
      throw new BadInputException(
          file
              + ", line "
              + (e.getLineNumber() + linesBefore)
              + ": is not a launcher's list of servers. "
              + e.getMessage(),
          e);
    } catch (SAXException | IOException | ParserConfigurationException e) {
      throw new BadInputException(file + ": could not be read as XML (" + e.getMessage() + ").", e);
    }
  }

  private static String field(Element item, String name, int mostChars) {
    for (Node child = item.getFirstChild(); child != null; child = child.getNextSibling()) {
      if (child.getNodeName().equalsIgnoreCase(name)) {
        String text = child.getTextContent().replaceAll("[\\h\\v\\p{Cntrl}]+", " ").strip();
        return text.substring(0, Math.min(mostChars, text.length()));
      }
    }
    return "";
  }
}
