package acrecall.vulkan;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_BLEND_FACTOR_SRC_ALPHA;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_A_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_B_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_G_BIT;
import static org.lwjgl.vulkan.VK10.VK_COLOR_COMPONENT_R_BIT;
import static org.lwjgl.vulkan.VK10.VK_COMPARE_OP_GREATER_OR_EQUAL;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_BACK_BIT;
import static org.lwjgl.vulkan.VK10.VK_CULL_MODE_NONE;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_SCISSOR;
import static org.lwjgl.vulkan.VK10.VK_DYNAMIC_STATE_VIEWPORT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32B32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_FORMAT_R32G32_SFLOAT;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;
import static org.lwjgl.vulkan.VK10.VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_FRAGMENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_SHADER_STAGE_VERTEX_BIT;
import static org.lwjgl.vulkan.VK10.vkCreateGraphicsPipelines;
import static org.lwjgl.vulkan.VK10.vkCreatePipelineLayout;
import static org.lwjgl.vulkan.VK10.vkCreateShaderModule;
import static org.lwjgl.vulkan.VK10.vkDestroyPipeline;
import static org.lwjgl.vulkan.VK10.vkDestroyPipelineLayout;
import static org.lwjgl.vulkan.VK10.vkDestroyShaderModule;

import acrecall.stage.draw.Mesh;
import acrecall.stage.draw.Pass;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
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
import org.lwjgl.vulkan.VkVertexInputAttributeDescription;
import org.lwjgl.vulkan.VkVertexInputBindingDescription;

/** A pipeline for each pass and one for the overlay, all of one layout. */
final class Pipelines {
  static final int STAGES = VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT;

  /** The size of View in prelude.glsl. */
  static final int VIEW_FLOATS = 24;

  final long layout;
  final long overlay;
  private final Gpu gpu;
  private final Cleanup cleanup;
  private final Map<Pass, Long> passes = new EnumMap<>(Pass.class);

  Pipelines(Gpu gpu, Cleanup cleanup, Binding items, Binding page) {
    this.gpu = gpu;
    this.cleanup = cleanup;
    try (MemoryStack stack = stackPush()) {
      var info =
          VkPipelineLayoutCreateInfo.calloc(stack)
              .sType$Default()
              .pSetLayouts(stack.longs(items.layout, page.layout))
              .pPushConstantRanges(
                  VkPushConstantRange.calloc(1, stack).stageFlags(STAGES).size(4 * VIEW_FLOATS));
      layout =
          cleanup.create(
              "a pipeline layout",
              out -> vkCreatePipelineLayout(gpu.device, info, null, out),
              handle -> vkDestroyPipelineLayout(gpu.device, handle, null));
      var world = shaders(stack, "world");
      for (Pass pass : Pass.values()) {
        passes.put(
            pass, create(stack, world, meshInput(stack), pass != Pass.GROUND, pass == Pass.OPAQUE));
      }
      overlay =
          create(
              stack,
              shaders(stack, "overlay"),
              VkPipelineVertexInputStateCreateInfo.calloc(stack).sType$Default(),
              false,
              false);
    }
  }

  long of(Pass pass) {
    return requireNonNull(passes.get(pass));
  }

  private long create(
      MemoryStack stack,
      VkPipelineShaderStageCreateInfo.Buffer shaders,
      VkPipelineVertexInputStateCreateInfo input,
      boolean testsDepth,
      boolean opaque) {
    var blend =
        VkPipelineColorBlendAttachmentState.calloc(1, stack)
            .blendEnable(!opaque)
            .srcColorBlendFactor(VK_BLEND_FACTOR_SRC_ALPHA)
            .dstColorBlendFactor(VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA)
            .colorWriteMask(
                VK_COLOR_COMPONENT_R_BIT
                    | VK_COLOR_COMPONENT_G_BIT
                    | VK_COLOR_COMPONENT_B_BIT
                    | VK_COLOR_COMPONENT_A_BIT);
    var formats =
        VkPipelineRenderingCreateInfo.calloc(stack)
            .sType$Default()
            .colorAttachmentCount(1)
            .pColorAttachmentFormats(stack.ints(RenderTarget.COLOUR_FORMAT))
            .depthAttachmentFormat(RenderTarget.DEPTH_FORMAT);
    var info =
        VkGraphicsPipelineCreateInfo.calloc(1, stack)
            .sType$Default()
            .pNext(formats)
            .layout(layout)
            .pStages(shaders)
            .pVertexInputState(input)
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
                    .cullMode(testsDepth ? VK_CULL_MODE_BACK_BIT : VK_CULL_MODE_NONE)
                    .lineWidth(1))
            .pMultisampleState(
                VkPipelineMultisampleStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .rasterizationSamples(gpu.info.samples()))
            .pDepthStencilState(
                VkPipelineDepthStencilStateCreateInfo.calloc(stack)
                    .sType$Default()
                    .depthTestEnable(testsDepth)
                    .depthWriteEnable(opaque)
                    .depthCompareOp(VK_COMPARE_OP_GREATER_OR_EQUAL))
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
        out -> vkCreateGraphicsPipelines(gpu.device, VK_NULL_HANDLE, info, null, out),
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
            VkVertexInputBindingDescription.calloc(1, stack).stride(4 * Mesh.FLOATS_PER_VERTEX));
  }

  private VkPipelineShaderStageCreateInfo.Buffer shaders(MemoryStack stack, String name) {
    var stages = VkPipelineShaderStageCreateInfo.calloc(2, stack);
    stages
        .get(0)
        .sType$Default()
        .stage(VK_SHADER_STAGE_VERTEX_BIT)
        .module(module(stack, name + ".vert.spv"))
        .pName(stack.UTF8("main"));
    stages
        .get(1)
        .sType$Default()
        .stage(VK_SHADER_STAGE_FRAGMENT_BIT)
        .module(module(stack, name + ".frag.spv"))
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
