package acrecall.golden.ui;

import static org.assertj.core.api.Assertions.assertThat;

import acrecall.client.network.ServerAddress;
import acrecall.client.settings.SettingsFile;
import acrecall.harness.VirtualRun;
import acrecall.sim.session.Phase;
import acrecall.stage.panels.LoginScreen;
import acrecall.stage.ui.UiDriver;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class HostLookupTest {
  @TempDir Path folder;

  @Test
  void theSessionRunsWhileANameIsLookedUpAndOnlyTheLastRequestLogsIn() {
    List<Runnable> lookups = new ArrayList<>();
    try (var fixture = new SandboxFixture(folder);
        var driver =
            new LiveUiDriver(
                fixture, new SettingsFile(folder.resolve("settings.txt")), List.of())) {
      driver.lookups = lookups::add;
      driver.click(LoginScreen.SERVER);
      driver.type(VirtualRun.SERVER.toString());
      driver.click(LoginScreen.ACCOUNT);
      driver.type("bran");
      driver.click(LoginScreen.PASSWORD);
      driver.type("secret");
      driver.press("Enter", "Enter");

      lookups.getFirst().run();
      driver.point(new UiDriver.Point(2, 2));
      fixture.pass(30);
      assertThat(driver.world().session().phase()).isEqualTo(Phase.OFFLINE);

      lookups.getLast().run();
      driver.point(new UiDriver.Point(3, 3));
      fixture.until("see the characters", () -> driver.world().session().phase() == Phase.LOBBY);
    }
  }

  @Test
  void whileFourLookUpsHangOnlyTheNewestRequestWaits() {
    Executor pool = ServerAddress.newLookupPool();
    var answer = new CompletableFuture<Boolean>();
    var firstToRun = new CompletableFuture<String>();
    for (int i = 0; i < 4; i++) {
      pool.execute(answer::join);
    }
    pool.execute(() -> firstToRun.complete("older"));
    pool.execute(() -> firstToRun.complete("newest"));

    answer.complete(true);

    assertThat(firstToRun.join()).isEqualTo("newest");
  }
}
