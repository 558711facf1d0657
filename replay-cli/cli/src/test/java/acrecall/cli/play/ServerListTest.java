package acrecall.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import acrecall.client.settings.ServerList;
import acrecall.stage.input.Input.ServerEntry;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ServerListTest {
  private static final String LIST =
      """
      <?xml version="1.0" encoding="utf-8"?>
      <ArrayOfServerItem xmlns:xsd="http://www.w3.org/2001/XMLSchema">
        <!-- mine -->
        <ServerItem>
          <name> Café &amp; Co </name>
          <description>Hunt &amp; gather,
            &lt;b>slowly&lt;/b></description>
          <emu>ACE</emu><server_host>play.example.org</server_host><server_port>9010</server_port>
        </ServerItem>
        <ServerItem><name>No address</name></ServerItem>
        <ServerItem><connect_string>10.0.0.2:9000</connect_string></ServerItem>
      </ArrayOfServerItem>
      """;

  @TempDir Path folder;

  private Path file(String text, String charset) throws IOException {
    return Files.write(folder.resolve("Servers.xml"), text.getBytes(Charset.forName(charset)));
  }

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "UTF-16LE,true", "UTF-16BE,true"})
  void readsTheSameHoweverItWasSaved(String charset, boolean marked) throws IOException {
    List<String> warnings = new ArrayList<>();

    assertThat(
            ServerList.read(
                file((marked ? "\uFEFF" : "") + "\r\n" + LIST.replace("\n", "\r\n"), charset),
                warnings::add))
        .containsExactly(
            new ServerEntry(
                "Café & Co", "ACE", "play.example.org:9010", "Hunt & gather, <b>slowly</b>"),
            new ServerEntry("10.0.0.2:9000", "", "10.0.0.2:9000", ""));
    assertThat(warnings).singleElement().asString().contains("server 2", "No address");
  }

  @Test
  void whatIsNoListOrIsPastALimitIsRefusedWithItsCause() throws IOException {
    assertThat(refusal(LIST.replace("</emu>", ""))).contains("Servers.xml, line 9", "emu");
    assertThat(refusal("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>")).contains("DOCTYPE");
    assertThat(refusal("<a>" + "<ServerItem/>".repeat(ServerList.MAX_SERVERS + 1) + "</a>"))
        .contains("limit of 500");
    assertThat(refusal(" ".repeat(ServerList.MAX_BYTES + 1))).contains("1 MiB");
    assertThat(refusal("<html><body>Not found</body></html>")).contains("no ServerItem");
  }

  @ParameterizedTest
  @CsvSource({
    "::1,9000,[::1]:9000",
    "::1,'',[::1]",
    "[::1],9000,[::1]:9000",
    "play.example.org:9010,9010,play.example.org:9010",
    "play.example.org:9010,'',play.example.org:9010"
  })
  void textAndAddressesAreWhatWasMeant(String host, String port, String address)
      throws IOException {
    assertThat(ServerList.read(one(host, port), Assertions::fail))
        .containsExactly(new ServerEntry("Fun & games", "", address, ""));
  }

  @ParameterizedTest
  @CsvSource({"play.example.org:9010,9000,two ports", "play.example.org,nine,1 to 65534"})
  void anEntryWithNoOnePortIsNamed(String host, String port, String cause) throws IOException {
    List<String> warnings = new ArrayList<>();

    assertThat(ServerList.read(one(host, port), warnings::add)).isEmpty();
    assertThat(warnings).singleElement().asString().contains("server 1", cause);
  }

  @Test
  void aBareAmpersandIsNamedWithItsLine() throws IOException {
    Path file = file("\n\n" + LIST.replace("Hunt &amp;", "Hunt &"), "UTF-8");

    assertThatThrownBy(() -> ServerList.read(file, _ -> {}))
        .hasMessageContainingAll("line 8", "'&'");
  }

  @Test
  void thwargLaunchersListsAreFoundAfterThePlayersOwn() throws IOException {
    Path launcher = Files.createDirectories(folder.resolve("ThwargLauncher/Servers"));
    String item =
        "<ServerItem><name>%s</name><connect_string>%s</connect_string><server_host>old.example.org</server_host></ServerItem>";
    Files.writeString(
        launcher.resolve("UserServerList.xml"),
        "<a>" + item.formatted("Mine", "a.example.org:9000") + "</a>");
    Files.writeString(
        launcher.resolve("PublishedWildWestServerList.xml"),
        "<a>"
            + item.formatted("Again", "A.example.org:9000")
            + item.formatted("Public", "b.example.org:9010")
            + "</a>");
    Files.writeString(launcher.resolve("PublishedGDLServerList.xml"), "<html>");
    Files.writeString(
        launcher.resolve("PublishedServerInfo.xml"),
        "<ServerItem><name>No address</name></ServerItem>");
    List<String> warnings = new ArrayList<>();

    assertThat(ServerList.find(one("c.example.org", "9000"), folder.toString(), warnings::add))
        .extracting(ServerEntry::address)
        .containsExactly("c.example.org:9000", "a.example.org:9000", "b.example.org:9010");
    assertThat(warnings).singleElement().asString().contains("PublishedGDLServerList.xml");
  }

  private Path one(String host, String port) throws IOException {
    return file(
        "<a><ServerItem><name><![CDATA[Fun & games]]></name><server_host>"
            + host
            + "</server_host><server_port>"
            + port
            + "</server_port></ServerItem></a>",
        "UTF-8");
  }

  private String refusal(String text) throws IOException {
    return acrecall.cli.Run.recall("play", "--servers", file(text, "UTF-8")).refusal();
  }
}
