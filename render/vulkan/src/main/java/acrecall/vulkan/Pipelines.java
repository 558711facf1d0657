package acrecall.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK13.*;

import acrecall.stage.draw.RenderMesh;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.Map;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkGraphicsPipelineCreateInfo;
import org.lwjgl.vulkan.VkPipelineColorBlendAttachmentState;
import org.lwjgl.vulkan.VkPipelineColorBlendStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDepthStencilStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineDynamicStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineInputAssemblyStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineLayoutCreateInfo;
import org.lwjgl.vulkan.VkPipelineMultisampleStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRasterizationStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineRenderingCreateInfo;
import org.lwjgl.vulkan.VkPipelineShaderStageCreateInfo;
import org.lwjgl.vulkan.VkPipelineVertexInputStateCreateInfo;
import org.lwjgl.vulkan.VkPipelineViewportStateCreateInfo;
import org.lwjgl.vulkan.VkPushConstantRange;
import org.lwjgl.vulkan.VkShaderModuleCreateInfo;
import org.lwjgl.vulkan.VkSpecializationInfo;
import org.lwjgl.vulkan.VkSpecializationMapEntry;
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/**
 * A pipeline for each {@link PipelineKind}, all with one layout. Each is created on first use,
 * unless all have been compiled ahead.
 */
final class Pipelines {
  static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

  /** The size of Push in prelude.glsl. */
  static final int PUSH_WORDS = 3;

  final long layout;

  private final GpuDevice gpu;
  private final DeletionQueue cleanup;
  private final int samples;
  private final Map<PipelineKind, Long> made = new EnumMap<>(PipelineKind.class);

  Pipelines(
      GpuDevice gpu,
      DeletionQueue cleanup,
      int samples,
      DescriptorLayout items,
      DescriptorLayout page) {
    this.gpu = gpu;
    this.cleanup = cleanup;
    this.samples = samples;
    try (MemoryStack stack = stackPush()) {
      var info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(stack.longs(items.layout, page.layout, page.layout))
              .pPushConstantRanges(
                  VkPushConstantRange.calloc(1, stack).stageFlags(STAGES).size(4 * PUSH_WORDS));
      layout =
          cleanup.create(
              "a pipeline layout",
              out -> vkCreatePipelineLayout(gpu.device, info, null, out),
              handle -> vkDestroyPipelineLayout(gpu.device, handle, null));
    }
  }

  /** Compiles every pipeline now, so that no frame waits for one, with a cache in this folder. */
  void compileAll(Path folder) {
    try (var temporary = new DeletionQueue()) {
      var cache = new PipelineCache(gpu, temporary, folder.resolve("pipelines-" + gpu.driverId));
      for (PipelineKind kind : PipelineKind.values()) {
        try (MemoryStack stack = stackPush()) {
          made.put(kind, create(stack, kind, cache.handle));
        }
      }
      cache.save();
    }
  }

  int compiled() {
    return made.size();
  }

  long of(PipelineKind kind) {
    if (!made.containsKey(kind)) {
      try (MemoryStack stack = stackPush()) {
        made.put(kind, create(stack, kind, VK_NULL_HANDLE));
      }
    }
    return requireNonNull(made.get(kind));
  }

  /** Depth runs from one at the eye to zero at infinity. */
  private static VkPipelineDepthStencilStateCreateInfo depth(
      MemoryStack stack, PipelineKind.Depth use) {
    boolean resets = use == PipelineKind.Depth.RESET;
    var info =
        VkPipelineDepthStencilStateCreateInfo.calloc(stack)
            .sType$Default()
            .depthTestEnable(use != PipelineKind.Depth.IGNORED)
            .depthWriteEnable(
                use == PipelineKind.Depth.WRITTEN
                    || use == PipelineKind.Depth.WRITTEN_WITH_BLENDING
                    || resets)
            .depthCompareOp(resets ? VK_COMPARE_OP_ALWAYS : VK_COMPARE_OP_GREATER_OR_EQUAL)
            .stencilTestEnable(resets || use == PipelineKind.Depth.MARKED);
    info.front()
        .passOp(VK_STENCIL_OP_REPLACE)
        .compareOp(resets ? VK_COMPARE_OP_EQUAL : VK_COMPARE_OP_ALWAYS)
        .compareMask(1)
        .writeMask(1)
        .reference(1);
    return info.back(info.front());
  }

  private long create(MemoryStack stack, PipelineKind kind, long cache) {
    // Shaders give premultiplied colour. The picture's own alpha stays at one.
    var blend =
        VkPipelineColorBlendAttachmentState.calloc(1, stack)
            .blendEnable(kind.depth != PipelineKind.Depth.WRITTEN)
            .srcColorBlendFactor(VK_BLEND_FACTOR_ONE)
            .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
            .dstAlphaBlendFactor(VK_BLEND_FACTOR_ONE)
            .colorWriteMask(
                kind.writesColour()
                    ? VK_COLOR_COMPONENT_R_BIT
                        | VK_COLOR_COMPONENT_G_BIT
                        | VK_COLOR_COMPONENT_B_BIT
                        | VK_COLOR_COMPONENT_A_BIT
                    : 0);
    var formats =
        VkPipelineRenderingCreateInfo.calloc(stack)
            .sType$Default()
            .colorAttachmentCount(1)
            .pColorAttachmentFormats(stack.ints(RenderTarget.COLOUR_FORMAT))
            .depthAttachmentFormat(gpu.depthFormat)
            .stencilAttachmentFormat(gpu.depthFormat);
    var info =
        VkGraphicsPipelineCreateInfo.calloc(1, stack)
            .sType$Default()
            .pNext(formats)
            .layout(layout)
            .pStages(shaders(stack, kind))
            .pVertexInputState(
                kind == PipelineKind.OVERLAY
                    ? VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default()
                    : meshInput(stack))
            .pInputAssemblyState(
                VkPipelineInputAssemblyStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .topology(VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST))
            .pViewportState(
                VkPipelineViewportStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .viewportCount(1)
                    .scissorCount(1))
            .pRasterizationState(
                VkPipelineRasterizationStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .cullMode(kind.culls() ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE)
                    .lineWidth(1))
            .pMultisampleState(
                VkPipelineMultisampleStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .rasterizationSamples(samples))
            .pDepthStencilState(depth(stack, kind.depth))
            .pColorBlendState(
                VkPipelineColorBlendStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pAttachments(blend))
            .pDynamicState(
                VkPipelineDynamicStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .pDynamicStates(
                        stack.ints(VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR)));
    return cleanup.create(
        "a pipeline",
        out -> vkCreateGraphicsPipelines(gpu.device, cache, info, null, out),
        handle -> vkDestroyPipeline(gpu.device, handle, null));
  }

  private static VkPipelineVertexInputStateCreateInfo meshInput(MemoryStack stack) {
    var attributes = VkVertexInputAttributeDescription.calloc(3, stack);
    attributes.get(0).set(0, 0, VK_FORMAT_R32G32B32_SFLOAT, 0);
    attributes.get(1).set(1, 0, VK_FORMAT_R32G32B32_SFLOAT, 12);
    attributes.get(2).set(2, 0, VK_FORMAT_R32G32_SFLOAT, 24);
    return VkPipelineVertexInputStateCreateInfo.calloc(stack)
        .sType$Default()
        .pVertexAttributeDescriptions(attributes)
        .pVertexBindingDescriptions(
            VkVertexInputBindingDescription.calloc(1, stack)
                .stride(4 * RenderMesh.FLOATS_PER_VERTEX));
  }

  private VkPipelineShaderStageCreateInfo.Buffer shaders(MemoryStack stack, PipelineKind kind) {
    var variant =
        VkSpecializationInfo.calloc(stack)
            .pMapEntries(VkSpecializationMapEntry.calloc(1, stack).size(4))
            .pData(stack.calloc(4, 4).putInt(0, kind.variant ? VK_TRUE : VK_FALSE));
    var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
    stages
        .get(0)
        .sType$Default()
        .stage(VK_SHADER_STAGE_VERTEX_BIT)
        .module(module(stack, kind.shader + ".vert.spv"))
        .pSpecializationInfo(variant)
        .pName(stack.UTF8("main"));
    stages
        .get(1)
        .sType$Default()
        .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
        .module(module(stack, kind.shader + (gpu.bindless ? ".frag.bindless.spv" : ".frag.spv")))
        .pSpecializationInfo(variant)
        .pName(stack.UTF8("main"));
    return stages;
  }

  private long module(MemoryStack stack, String file) {
    try (InputStream in = Pipelines.class.getResourceAsStream(file)) {
      byte[] code = requireNonNull(in, file + " is missing from the build").readAllBytes();
      var info =
          VkShaderModuleCreateInfo.calloc(stack)
              .sType$Default()
              .pCode(stack.malloc(4, code.length).put(0, code));
      return cleanup.create(
          "a shader",
          out -> vkCreateShaderModule(gpu.device, info, null, out),
          handle -> vkDestroyShaderModule(gpu.device, handle, null));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
