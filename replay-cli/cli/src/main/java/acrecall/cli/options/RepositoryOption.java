package acrecall.cli.options;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --repo}, for the commands that build other commits. */
public final class RepositoryOption {
  @Option(
      names = "--repo",
      paramLabel = "DIR",
      description =
          "The repository. Default: the one that this folder is in if it has a recall, or else recall's own.")
  public @Nullable Path given;

  public Path folder() {
    if (given != null) {
      return given;
    }
    return Stream.iterate(Path.of("").toAbsolutePath(), Objects::nonNull, Path::getParent)
        .filter(
            folder ->
                Files.exists(folder.resolve(".git")) && Files.exists(folder.resolve("recall")))
        .findFirst()
        .orElse(Path.of(System.getProperty("recall.root", ".")));
  }
}
