package acrecall.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PasswordFileAclTest {
  private static final Map<String, String> SIDS =
      Map.of(
          "AUTORITE NT\\Système",
          "S-1-5-18",
          "BUILTIN\\Администраторы",
          "S-1-5-32-544",
          "BUILTIN\\Utilisateurs",
          "S-1-5-32-545",
          "PC\\Zoë",
          "S-1-5-21-7-1001",
          "PC\\AdminBob",
          "S-1-5-21-7-1002");

  private static String otherReader(String owner, String... readers) {
    List<AclEntry> acl =
        Stream.of(readers)
            .map(
                name ->
                    AclEntry.newBuilder()
                        .setType(AclEntryType.ALLOW)
                        .setPermissions(AclEntryPermission.READ_DATA)
                        .setPrincipal(() -> name)
                        .build())
            .toList();
    return PasswordSource.otherReader(acl, List.of(owner, "PC\\Zoë"), SIDS::get);
  }

  @ParameterizedTest
  @CsvSource({"PC\\Zoë", "BUILTIN\\Администраторы"})
  void theUsualAclIsPrivateInAnyLanguageAndFromAnElevatedPrompt(String owner) {
    assertThat(otherReader(owner, "AUTORITE NT\\Système", "BUILTIN\\Администраторы", "PC\\Zoë"))
        .isNull();
  }

  @ParameterizedTest
  @CsvSource({"BUILTIN\\Utilisateurs", "PC\\AdminBob"})
  void anotherReaderIsNamed(String reader) {
    assertThat(otherReader("PC\\Zoë", "PC\\Zoë", reader)).isEqualTo(reader);
  }
}
