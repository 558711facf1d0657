package acrecall.client.settings;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import acrecall.codec.Pairs;
import acrecall.content.records.RecordSource;
import acrecall.content.records.common.DatRecord;
import acrecall.content.records.ui.ActionMap;
import acrecall.content.records.ui.MasterInputMap;
import acrecall.content.records.ui.MasterInputMap.Binding;
import acrecall.content.records.ui.MasterInputMap.Control;
import acrecall.stage.input.KeyBinding;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DefaultKeyBindingsTest {
  private static final int MOVEMENT = 4;
  private static final int TEXT_EDITING = 7;
  private static final int FORWARD = 0x29;
  private static final int JUMP = 0x31;
  private static final int FIRST_SHORTCUT = 0x10000042;
  private static final int FIRST_CHAT_WINDOW = 0x10000114;
  private static final int ALT = 0x20000000;
  private static final int WINDOWS_KEY = 0x10000000;

  private final PlayerSettings settings = new PlayerSettings();

  private static Binding key(int scanCode, int modifier, int action) {
    return new Binding(new Control(scanCode << 16, modifier), 3, action);
  }

  private static MasterInputMap keyMap(int inputMap, Binding... bindings) {
    Bytes guid = Bytes.wrap(new byte[16]);
    return new MasterInputMap(
        0x14000000,
        "",
        guid,
        List.of(new MasterInputMap.Device(1, guid), new MasterInputMap.Device(2, guid)),
        List.of(new Control(0x380000, ALT), new Control(0xDB0000, WINDOWS_KEY)),
        new Pairs<>(0, List.of(new Pairs.Pair<>(inputMap, List.of(bindings)))));
  }

  private static RecordSource files(DatRecord... records) {
    return new RecordSource() {
      @Override
      public <T extends DatRecord> T record(int id, Class<T> kind) {
        return Stream.of(records).filter(kind::isInstance).map(kind::cast).findFirst().orElse(null);
      }
    };
  }

  private String actionOf(String name) {
    KeyBinding key = KeyBinding.of("", name).getFirst();
    return settings.preferences().actionOf(key.key(), key.modifiers());
  }

  @Test
  void theFilesKeysComeFirstAndTheBuiltInOnesKeepWhatIsLeft() {
    settings.useKeyMaps(
        files(
            keyMap(
                MOVEMENT,
                key(0x17, 0, FORWARD),
                key(0xC8, ALT, JUMP),
                new Binding(new Control(0x000F0001, 0), 3, JUMP))));

    assertThat(Stream.of("I", "Alt+Up", "Mouse4", "Up", "F12").map(this::actionOf))
        .containsExactly("forward", "jump", "jump", "forward", "inventory");
  }

  @Test
  void aShortcutKeepsAKeyThatAChatWindowAlsoHas() {
    settings.useKeyMaps(
        files(
            keyMap(
                MOVEMENT,
                key(0x02, ALT, FIRST_CHAT_WINDOW),
                key(0x02, ALT, FIRST_SHORTCUT),
                key(0x03, ALT, FIRST_CHAT_WINDOW + 1))));

    assertThat(Stream.of("Alt+1", "Alt+2").map(this::actionOf))
        .containsExactly("shortcut-1", "chat-window-2");
  }

  @Test
  void thePlayersOwnKeysWin() {
    settings.take("key.map = I", "");
    settings.take("key.jump = J", "");
    settings.useKeyMaps(files(keyMap(MOVEMENT, key(0x17, 0, FORWARD), key(0x25, 0, JUMP))));

    assertThat(Stream.of("I", "J", "K").map(this::actionOf)).containsExactly("map", "jump", null);
  }

  @Test
  void bindingsThatWeCannotHonourAreSkipped() {
    var noActions = new ActionMap(ActionMap.ID, Pairs.empty(), 0, Pairs.empty());

    assertThat(
            Stream.of(
                files(),
                files(keyMap(TEXT_EDITING, key(0x17, 0, FORWARD))),
                files(keyMap(MOVEMENT, key(0x17, 0, FORWARD)), noActions),
                files(
                    keyMap(
                        MOVEMENT,
                        key(0x17, WINDOWS_KEY, FORWARD),
                        key(0xA0, 0, FORWARD),
                        key(0x17, 0, 0x7B),
                        new Binding(new Control(0x000C0001, 0), 3, JUMP),
                        new Binding(new Control(0x00170009, 0), 3, JUMP)))))
        .map(DefaultKeyBindings::read)
        .containsOnly(KeyBinding.BUILT_IN);
  }

  @Test
  void noBuiltInKeyHasTwoActions() {
    assertThat(KeyBinding.BUILT_IN).map(KeyBinding::keyName).doesNotHaveDuplicates();
  }
}
