package acrecall.cli.play;

import acrecall.cli.TypedText;
import acrecall.codec.BadInputException;
import acrecall.stage.input.Input.Listing;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import javax.xml.XMLConstants;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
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
  public static final int MAX_SERVERS = Listing.MAX_LISTED;
  private static final int MAX_CHARS = 200;
  private static final int MAX_DESCRIPTION_CHARS = 1000;

  private ServerList() {}

  /** An entry without an address is left out, with a warning. */
  public static List<Listing> read(Path file, Consumer<String> warn) {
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
    List<Listing> servers = new ArrayList<>();
    for (Element item : items) {
      String host = field(item, "server_host", MAX_CHARS);
      String port = field(item, "server_port", MAX_CHARS);
      String address =
          host.isEmpty()
              ? field(item, "connect_string", MAX_CHARS)
              : port.isEmpty() ? host : host + ":" + port;
      String name = field(item, "name", MAX_CHARS);
      if (address.isEmpty()) {
        warn.accept(
            file
                + ": server "
                + (items.indexOf(item) + 1)
                + " ('"
                + name
                + "') has no server_host or connect_string, and is left out.");
      } else {
        servers.add(
            new Listing(
                name.isEmpty() ? address : name,
                (field(item, "emu", MAX_CHARS) + " " + field(item, "type", MAX_CHARS)).strip(),
                address,
                field(item, "description", MAX_DESCRIPTION_CHARS)));
      }
    }
    return servers;
  }

  private static Element parse(Path file) {
    // People edit these by hand: the declared encoding is often not the real one, and an ampersand
    // is often bare.
    String text =
        TypedText.read(file, MAX_BYTES, "a list of servers")
            .stripLeading()
            .replaceFirst("^<\\?xml[^>]*>", "")
            .replaceAll("&(?!#?\\w+;)", "&amp;");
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
              + e.getLineNumber()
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
