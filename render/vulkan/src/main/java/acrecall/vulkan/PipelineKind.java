package acrecall.vulkan;

import acrecall.stage.draw.RenderPass;
import java.util.List;

/** The kinds of graphics pipeline: their shaders, and their blend, depth and stencil state. */
enum PipelineKind {
  LAND("land", Depth.WRITTEN, false),
  /** Marks the stencil where a doorway is in front of the land. */
  FIND_DOORWAY("depth", Depth.MARKED, false),
  OPEN_DOORWAY("depth", Depth.RESET, true),
  SEAL("depth", Depth.WRITTEN, false),
  OPAQUE("surface", Depth.WRITTEN, false),
  CUT_OUT("surface", Depth.WRITTEN, true),
  TRANSLUCENT("surface", Depth.TESTED, true),
  BLENDED_CUT_OUT("surface", Depth.WRITTEN_WITH_BLENDING, true),
  WEATHER("surface", Depth.IGNORED, true),
  SURVEY_GRID("survey", Depth.IGNORED, false),
  SURVEY_OPAQUE("survey", Depth.WRITTEN, false),
  SURVEY_TRANSLUCENT("survey", Depth.TESTED, false),
  OVERLAY("overlay", Depth.IGNORED, false);

  /** How a pipeline uses the depth buffer. */
  enum Depth {
    IGNORED,
    TESTED,
    /** Without blending. */
    WRITTEN,
    WRITTEN_WITH_BLENDING,
    MARKED,
    RESET
  }

  private static final List<PipelineKind> OF_BLENDED_CUT_OUTS = List.of(BLENDED_CUT_OUT);
  private static final List<List<PipelineKind>> OF_WORLD =
      RenderPass.ALL.stream().map(PipelineKind::inWorld).toList();
  private static final List<List<PipelineKind>> OF_SURVEY =
      RenderPass.ALL.stream()
          .map(
              pass ->
                  List.of(
                      pass == RenderPass.BACKDROP
                          ? SURVEY_GRID
                          : pass == RenderPass.OPAQUE ? SURVEY_OPAQUE : SURVEY_TRANSLUCENT))
          .toList();

  final String shader;
  final Depth depth;

  /** The value of its shaders' specialisation constant. */
  final boolean variant;

  PipelineKind(String shader, Depth depth, boolean variant) {
    this.shader = shader;
    this.depth = depth;
    this.variant = variant;
  }

  static List<PipelineKind> of(RenderPass pass, boolean isSurvey, boolean isBlendedCutOut) {
    return isBlendedCutOut
        ? OF_BLENDED_CUT_OUTS
        : (isSurvey ? OF_SURVEY : OF_WORLD).get(pass.number());
  }

  private static List<PipelineKind> inWorld(RenderPass pass) {
    return switch (pass) {
      case WEATHER -> List.of(WEATHER);
      case LAND -> List.of(LAND);
      case DOORWAY -> List.of(FIND_DOORWAY, OPEN_DOORWAY);
      case SEAL -> List.of(SEAL);
      case OPAQUE -> List.of(OPAQUE);
      case CUT_OUT -> List.of(CUT_OUT);
      case BACKDROP, TRANSLUCENT -> List.of(TRANSLUCENT);
    };
  }

  boolean writesColour() {
    return !shader.equals("depth");
  }

  boolean culls() {
    return writesColour() && this != SURVEY_GRID && this != OVERLAY;
  }
}
