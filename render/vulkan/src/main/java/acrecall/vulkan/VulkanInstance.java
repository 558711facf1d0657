package acrecall.vulkan;

import static acrecall.vulkan.VulkanResults.check;
import static org.lwjgl.system.MemoryStack.stackPush;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT;
import static org.lwjgl.vulkan.EXTDebugUtils.VK_EXT_DEBUG_UTILS_EXTENSION_NAME;
import static org.lwjgl.vulkan.EXTDebugUtils.vkCreateDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTDebugUtils.vkDestroyDebugUtilsMessengerEXT;
import static org.lwjgl.vulkan.EXTValidationFeatures.*;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR;
import static org.lwjgl.vulkan.KHRPortabilityEnumeration.VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME;
import static org.lwjgl.vulkan.VK13.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntBiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkApplicationInfo;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackDataEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCallbackEXT;
import org.lwjgl.vulkan.VkDebugUtilsMessengerCreateInfoEXT;
import org.lwjgl.vulkan.VkExtensionProperties;
import org.lwjgl.vulkan.VkInstance;
import org.lwjgl.vulkan.VkInstanceCreateInfo;
import org.lwjgl.vulkan.VkPhysicalDevice;
import org.lwjgl.vulkan.VkValidationFeaturesEXT;

/** A Vulkan instance, and the devices that it offers. */
final class VulkanInstance {
  private static final int MOST_MESSAGES = 1000;

  final VkInstance instance;

  /** What the validation layers have said, if they are on. */
  final List<String> messages = Collections.synchronizedList(new ArrayList<>());

  VulkanInstance(DeletionQueue cleanup, List<RendererOption> options, List<String> needed) {
    boolean validate = options.contains(RendererOption.VALIDATE);
    VulkanLoader.load();
    try (MemoryStack stack = stackPush()) {
      var application =
          VkApplicationInfo.calloc(stack)
              .sType$Default()
              .pApplicationName(stack.UTF8("AC Recall"))
              .apiVersion(VK_API_VERSION_1_3);
      var info = VkInstanceCreateInfo.calloc(stack).sType$Default().pApplicationInfo(application);
      PointerBuffer extensions = stack.mallocPointer(3 + needed.size());
      needed.forEach(name -> extensions.put(stack.UTF8(name)));
      if (offers(
          VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME,
          (count, found) ->
              vkEnumerateInstanceExtensionProperties((ByteBuffer) null, count, found))) {
        extensions.put(stack.UTF8(VK_KHR_PORTABILITY_ENUMERATION_EXTENSION_NAME));
        info.flags(VK_INSTANCE_CREATE_ENUMERATE_PORTABILITY_BIT_KHR);
      }
      if (validate) {
        extensions.put(stack.UTF8(VK_EXT_DEBUG_UTILS_EXTENSION_NAME));
        extensions.put(stack.UTF8(VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME));
        info.pNext(
            VkValidationFeaturesEXT.calloc(stack)
                .sType$Default()
                .pEnabledValidationFeatures(
                    stack.ints(VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT)));
        info.ppEnabledLayerNames(stack.pointers(stack.UTF8("VK_LAYER_KHRONOS_validation")));
      }
      PointerBuffer out = stack.mallocPointer(1);
      check(vkCreateInstance(info.ppEnabledExtensionNames(extensions.flip()), null, out), "start");
      instance = new VkInstance(out.get(0), info);
      cleanup.add(() -> vkDestroyInstance(instance, null));
      if (validate) listen(cleanup, stack);
    }
  }

  /** Whether an extension is among those that one of Vulkan's listing functions gives. */
  static boolean offers(
      String extension, ToIntBiFunction<IntBuffer, VkExtensionProperties.@Nullable Buffer> list) {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.ints(0);
      check(list.applyAsInt(count, null), "list its extensions");
      var found = VkExtensionProperties.calloc(count.get(0), stack);
      check(list.applyAsInt(count, found), "list its extensions");
      return found.stream().anyMatch(each -> each.extensionNameString().equals(extension));
    }
  }

  /** The best first. The driver's own order may change from one start to the next. */
  List<VkPhysicalDevice> devices() {
    try (MemoryStack stack = stackPush()) {
      IntBuffer count = stack.ints(0);
      check(vkEnumeratePhysicalDevices(instance, count, null), "list its devices");
      PointerBuffer found = stack.mallocPointer(count.get(0));
      check(vkEnumeratePhysicalDevices(instance, count, found), "list its devices");
      return IntStream.range(0, count.get(0))
          .mapToObj(i -> new VkPhysicalDevice(found.get(i), instance))
          .sorted(
              Comparator.comparing(
                  DeviceInfo::of,
                  Comparator.comparing(DeviceInfo::kind).thenComparing(DeviceInfo::name)))
          .toList();
    }
  }

  private void listen(DeletionQueue cleanup, MemoryStack stack) {
    var callback =
        VkDebugUtilsMessengerCallbackEXT.create(
            (_, _, data, _) -> {
              if (messages.size() < MOST_MESSAGES)
                messages.add(
                    String.valueOf(
                        VkDebugUtilsMessengerCallbackDataEXT.create(data).pMessageString()));
              return VK_FALSE;
            });
    cleanup.add(callback::free);
    var info =
        VkDebugUtilsMessengerCreateInfoEXT.calloc(stack)
            .sType$Default()
            .messageSeverity(
                VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT
                    | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT)
            .messageType(
                VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT
                    | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT)
            .pfnUserCallback(callback);
    cleanup.create(
        "a listener",
        out -> vkCreateDebugUtilsMessengerEXT(instance, info, null, out),
        handle -> vkDestroyDebugUtilsMessengerEXT(instance, handle, null));
  }
}
