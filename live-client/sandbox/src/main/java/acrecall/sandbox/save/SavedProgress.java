package acrecall.sandbox.save;

import acrecall.codec.wire.CodecArgs;
import acrecall.codec.wire.Wire;
import acrecall.protocol.options.PlayerOptions;
import acrecall.protocol.space.Position;
import java.util.List;

/** What a character has gained, and where it was, since it first entered the world. */
@Wire
public record SavedProgress(
    Position position,
    Position sanctuary,
    SavedSheet sheet,
    List<SavedItem> items,
    List<Integer> titles,
    int shownTitle,
    List<String> friends,
    boolean ownsCottage,
    List<String> guests,
    @CodecArgs("true") PlayerOptions options,
    int questFlags) {}
