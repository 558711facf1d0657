package acrecall.approval;

import acrecall.plugin.Plugin;
import acrecall.protocol.packet.Endpoint;
import acrecall.protocol.patching.FileIterations;
import acrecall.recording.IdentifiedContent;
import acrecall.recording.RecordingHeader;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a suite needs from whoever runs it. Several threads call it at once. */
public interface SuiteHost {
  /** Where macros play, and the data files with which they do. */
  record MacroWorld(@Nullable Login login, IdentifiedContent content, List<FileIterations> files) {}

  /** An account on the user's own server. */
  record Login(Endpoint server, String account, String password) {
    @Override
    public String toString() {
      return account + " at " + server;
    }
  }

  /** The data files to replay a recording with; none if its own are not at hand. */
  IdentifiedContent contentFor(RecordingHeader header);

  /** How many entries to play at once. */
  int jobs();

  /** Whether macros play on the user's own server, and not in the sandbox. */
  boolean hasServer();

  /** Is asked only for a suite that has a macro. */
  MacroWorld macroWorld();

  Plugin loadMacro(Path file);

  /** A folder for the recordings of macros, which the host removes. */
  Path scratch();
}
