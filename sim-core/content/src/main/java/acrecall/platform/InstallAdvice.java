package acrecall.platform;

import java.io.File;
import java.util.Arrays;
import java.util.function.Predicate;

/** Says how to get a missing part on the user's system, in whole sentences. */
public final class InstallAdvice {
  private static final String VULKAN_SDK = "Install the Vulkan SDK from vulkan.lunarg.com.";

  private final OperatingSystem system;
  private final Predicate<String> hasProgram;

  InstallAdvice(OperatingSystem system, Predicate<String> hasProgram) {
    this.system = system;
    this.hasProgram = hasProgram;
  }

  public static InstallAdvice forThisSystem() {
    return new InstallAdvice(
        OperatingSystem.current(),
        program ->
            Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .anyMatch(folder -> new File(folder, program).canExecute()));
  }

  public String vulkanDriver() {
    return switch (system) {
      case WINDOWS ->
          "Install the newest graphics driver from NVIDIA, AMD or Intel; it must have Vulkan 1.3.";
      case MACOS ->
          "Vulkan 1.3 comes with this program, as MoltenVK, and needs a GPU with Metal. Update macOS.";
      case LINUX ->
          "Update the graphics driver to one with Vulkan 1.3, or use Mesa's. "
              + linuxPackages(
                  "libvulkan1 mesa-vulkan-drivers",
                  "vulkan-loader mesa-vulkan-drivers",
                  "vulkan-icd-loader vulkan-swrast");
    };
  }

  public String lavapipe() {
    return system == OperatingSystem.LINUX
        ? linuxPackages("mesa-vulkan-drivers", "mesa-vulkan-drivers", "vulkan-swrast")
        : "It is in conda-forge's package mesalib.";
  }

  public String validationLayers() {
    return system == OperatingSystem.LINUX
        ? linuxPackages(
            "vulkan-validationlayers", "vulkan-validation-layers", "vulkan-validation-layers")
        : VULKAN_SDK;
  }

  public String ffmpeg() {
    return switch (system) {
      case WINDOWS -> "Run: winget install --source winget ffmpeg";
      case MACOS -> "Run: brew install ffmpeg";
      case LINUX -> linuxPackages("ffmpeg", "ffmpeg-free", "ffmpeg");
    };
  }

  /** Only Linux has it. */
  public String xvfb() {
    return linuxPackages(
        "xvfb xauth", "xorg-x11-server-Xvfb xorg-x11-xauth", "xorg-server-xvfb xorg-xauth");
  }

  public String display() {
    return system == OperatingSystem.LINUX
        ? "Start it from a desktop, or under xvfb-run."
        : "Start it from a desktop, and not over SSH or as a service.";
  }

  private String linuxPackages(String apt, String dnf, String pacman) {
    if (hasProgram.test("apt-get")) {
      return "Run: sudo apt-get install " + apt;
    } else if (hasProgram.test("dnf")) {
      return "Run: sudo dnf install " + dnf;
    } else if (hasProgram.test("pacman")) {
      return "Run: sudo pacman -S " + pacman;
    }
    return "Install this distribution's packages for " + dnf + ".";
  }
}
