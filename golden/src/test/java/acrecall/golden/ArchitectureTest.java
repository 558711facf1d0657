package acrecall.golden;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import acrecall.codec.Bytes;
import acrecall.protocol.appraisal.CreatureAppraisal;
import acrecall.protocol.link.Link;
import acrecall.protocol.link.LinkOutput;
import acrecall.sim.core.Sim;
import acrecall.stage.panels.PanelTest;
import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaMethod;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ArchitectureTest {
  private static final String RECORD_REPLAY =
      "recording journal capture replay fields research conform scrub seek verify bisect minimize export weenies files packing report text";

  private static final String STAGE_TESTS =
      PanelTest.class.getProtectionDomain().getCodeSource().getLocation().getPath();

  private static final JavaClasses PRODUCT =
      new ClassFileImporter()
          .withImportOption(
              location ->
                  !location.contains("test-classes")
                      && !location.contains("/acrecall/golden/")
                      && !location.contains(STAGE_TESTS)
                      && !location.contains("/testkit/"))
          .importPackages("acrecall");

  /** The sandbox's sockets are its host. Baking a pack is a tool, which no replay runs. */
  private static final DescribedPredicate<JavaClass> PURE =
      resideInAnyPackage(
              "acrecall.codec..",
              "acrecall.protocol..",
              "acrecall.content..",
              "acrecall.sim..",
              "acrecall.stage..",
              "acrecall.sample..",
              "acrecall.sandbox..")
          .and(
              DescribedPredicate.describe(
                  "are no host",
                  type ->
                      !type.getName()
                          .matches(
                              ".*\\.(LoopbackServer|pack\\.PackBaker|pack\\.ParallelBatches|pack\\.SystemFolder)\\b.*")));

  /** Breaks each rule. */
  static final class RuleBreaker {
    List<Object> misbehave(Sim sim) {
      sim.world().session().refuse("no");
      return List.of(
          System.nanoTime(),
          Thread.currentThread(),
          java.net.DatagramSocket.class.cast(this).getPort(),
          Locale.getDefault(),
          String.format("%d", Math.round(Math.sin(Math.random()))),
          System.identityHashCode(this),
          Set.of(1, 2).iterator());
    }

    Vector3f turned(Vector3fc point) {
      return point.rotateZ(1, new Vector3f());
    }
  }

  private static void assertHolds(ArchRule rule, ArchRule forTheRuleBreaker) {
    rule.check(PRODUCT);
    assertThat(
            forTheRuleBreaker
                .evaluate(new ClassFileImporter().importClasses(RuleBreaker.class))
                .hasViolation())
        .as("the rule catches RuleBreaker")
        .isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void pureCodeIsFreeOf(Determinism hazard) {
    // Workers fetch content ahead, and what they fetch is a pure function of its id.
    DescribedPredicate<JavaClass> held =
        hazard == Determinism.THREAD
            ? PURE.and(DescribedPredicate.not(resideInAnyPackage("acrecall.content..")))
            : PURE;

    assertHolds(classes().that(held).should(hazard.kept()), classes().should(hazard.kept()));
  }

  @ParameterizedTest
  @CsvSource({
    "codec,codec",
    "protocol,codec",
    "plugin,plugin",
    "hunter,plugin",
    "platform,platform",
    "content,codec platform",
    "sim,codec protocol content",
    "sample,codec protocol content platform",
    "sandbox,codec protocol content sample",
    "stage,codec protocol content sim",
    "RECORD_REPLAY,codec protocol content sim stage",
    "vulkan audio,codec content stage platform",
    "regex,regex",
    "vtank,codec protocol content sim files plugin regex",
    "client,codec protocol content sim stage RECORD_REPLAY vulkan audio plugin platform vtank regex hunter",
    "harness,codec protocol content sim stage RECORD_REPLAY plugin client sample sandbox",
    "assets,codec content protocol stage RECORD_REPLAY sample platform",
    "viewer,codec protocol content sim stage RECORD_REPLAY vulkan audio client"
  })
  void dependenciesPointOneWay(String own, String used) {
    noClasses()
        .that(inside(own))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage("acrecall..").and(DescribedPredicate.not(inside(own + " " + used))))
        .check(PRODUCT);
  }

  @Test
  void noPackagesDependOnEachOtherInACycle() {
    slices().matching("acrecall.(**)").should().beFreeOfCycles().check(PRODUCT);
  }

  private static DescribedPredicate<JavaClass> inside(String packages) {
    return resideInAnyPackage(
        Arrays.stream(packages.replace("RECORD_REPLAY", RECORD_REPLAY).split(" "))
            .map(name -> "acrecall." + name + "..")
            .toArray(String[]::new));
  }

  /** A rule that called the router would re-enter the rules in the middle of a change. */
  @Test
  void rulesQueueWhatTheySendAndNeverCallTheRouter() {
    noClasses()
        .that(inside("sim.rules"))
        .should()
        .dependOnClassesThat(inside("sim.core"))
        .orShould()
        .callMethod(Link.class, "send", int.class, Bytes.class, LinkOutput.class)
        .check(PRODUCT);
  }

  @Test
  void neitherTheStageNorAPlayerCanChangeTheCore() {
    Set<String> changers = changers();
    DescribedPredicate<JavaAccess<?>> change =
        DescribedPredicate.describe(
            "the core is changed", access -> changers.contains(access.getTarget().getFullName()));

    assertHolds(
        noClasses().that(inside("stage client viewer")).should().accessTargetWhere(change),
        noClasses().should().accessTargetWhere(change));
  }

  /** The core's methods that report a change or write to a table, themselves or through others. */
  private static Set<String> changers() {
    List<JavaMethod> core =
        PRODUCT.that(inside("sim protocol.link")).stream()
            .flatMap(type -> type.getMethods().stream())
            .toList();
    Set<String> found = new HashSet<>();
    for (int before = -1; found.size() > before; ) {
      before = found.size();
      for (JavaMethod method : core) {
        if (method.getAccessesFromSelf().stream()
            // This message has a field named "changed", whose accessor reports no change.
            .filter(access -> !access.getTargetOwner().isEquivalentTo(CreatureAppraisal.class))
            .map(access -> access.getTarget().getFullName())
            .anyMatch(
                target ->
                    found.contains(target)
                        || target.endsWith(".changed()")
                        || target.matches(".*\\.Table\\.(put|append|remove|clear).*"))) {
          found.add(method.getFullName());
        }
      }
    }
    found.add(Sim.class.getName() + ".restore(" + Bytes.class.getName() + ")");
    return found;
  }
}
