package acrecall.platform;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InstallAdviceTest {
  @ParameterizedTest
  @CsvSource({
    "LINUX, apt-get, apt-get install libvulkan1, apt-get install ffmpeg",
    "LINUX, dnf, dnf install vulkan-loader, dnf install ffmpeg",
    "LINUX, pacman, pacman -S vulkan-icd-loader, pacman -S ffmpeg",
    "LINUX, zypper, this distribution, this distribution",
    "WINDOWS, none, NVIDIA, winget",
    "MACOS, none, MoltenVK, brew"
  })
  void itNamesOnlyWhatTheSystemHas(
      OperatingSystem system, String program, String driver, String ffmpeg) {
    var advice = new InstallAdvice(system, program::equals);

    assertThat(advice.vulkanDriver()).contains(driver);
    assertThat(advice.ffmpeg()).contains(ffmpeg);
    String all =
        advice.vulkanDriver()
            + advice.lavapipe()
            + advice.validationLayers()
            + advice.ffmpeg()
            + advice.display();
    assertThat(all.contains("apt-get")).isEqualTo(program.equals("apt-get"));
    assertThat(all.contains("xvfb")).isEqualTo(system == OperatingSystem.LINUX);
  }
}
