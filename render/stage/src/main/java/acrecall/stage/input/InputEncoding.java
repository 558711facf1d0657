package acrecall.stage.input;

import acrecall.codec.ByteReader;
import acrecall.codec.ByteWriter;
import acrecall.codec.Bytes;
import acrecall.codec.wire.U8;
import acrecall.codec.wire.VariantBy;
import acrecall.codec.wire.Wire;
import org.jspecify.annotations.Nullable;

/** Encodes and decodes input events for the journal. */
public final class InputEncoding {
  private InputEncoding() {}

  @Wire
  record Tagged(@U8 int tag, @VariantBy("tag") Input input) {}

  /** Whether it is text or a keyboard key, rather than mouse or host input. */
  public static boolean isKeyboard(Input input) {
    return input instanceof Input.Typed
        || input instanceof Input.Pasted
        || (input instanceof Input.Key key && !KeyCodes.isMouseButton(key.key()));
  }

  /** What an input would put into a text field; null for one that is no text. */
  public static @Nullable String textOf(Input input) {
    return switch (input) {
      case Input.Typed one when Character.isValidCodePoint(one.codePoint()) ->
          Character.toString(one.codePoint());
      case Input.Pasted many -> many.text();
      default -> null;
    };
  }

  public static Bytes encode(Input input) {
    int tag =
        switch (input) {
          case Input.Resized _ -> Input.RESIZED;
          case Input.Key _ -> Input.KEY;
          case Input.Typed _ -> Input.TYPED;
          case Input.Pasted _ -> Input.PASTED;
          case Input.Pointer _ -> Input.POINTER;
          case Input.Wheel _ -> Input.WHEEL;
          case Input.Unfocused _ -> Input.UNFOCUSED;
          case Input.Panel _ -> Input.PANEL;
          case Input.Configured _ -> Input.CONFIGURED;
          case Input.LoginPrompt _ -> Input.LOGIN_PROMPT;
          case Input.ServerEntry _ -> Input.SERVER_ENTRY;
          case Input.FieldState _ -> Input.FIELD_STATE;
          case Input.KeyboardLayout _ -> Input.KEYBOARD_LAYOUT;
          case Input.TimeOfDay _ -> Input.TIME_OF_DAY;
          case Input.ChatConfigured _ -> Input.CHAT_CONFIGURED;
          case Input.GuideConfigured _ -> Input.GUIDE_CONFIGURED;
          case Input.RecordingList _ -> Input.RECORDING_LIST;
        };
    ByteWriter out = new ByteWriter();
    InputEncodingTaggedCodec.write(out, new Tagged(tag, input));
    return out.toBytes();
  }

  /** Throws {@link MalformedException} for input that this build does not know. */
  public static Input decode(Bytes bytes) {
    return InputEncodingTaggedCodec.read(new ByteReader(bytes)).input();
  }
}
