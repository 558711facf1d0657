package acrecall.vulkan;

import static org.lwjgl.vulkan.VK13.*;

import acrecall.codec.BadInputException;
import acrecall.platform.InstallAdvice;
import org.lwjgl.vulkan.KHRSurface;

/** Turns Vulkan's result codes into errors. */
final class VulkanResults {
  private VulkanResults() {}

  static void check(int result, String doing) {
    if (result >= 0) return;
    String failed = "Vulkan could not " + doing;
    throw switch (result) {
      case VK_ERROR_OUT_OF_HOST_MEMORY, VK_ERROR_OUT_OF_DEVICE_MEMORY ->
          new BadInputException(failed + ": there is not enough memory. Try a smaller size.");
      case VK_ERROR_DEVICE_LOST ->
          new BadInputException(failed + ": the device was lost. Try again, or update its driver.");
      case VK_ERROR_INCOMPATIBLE_DRIVER, VK_ERROR_INITIALIZATION_FAILED ->
          new BadInputException(
              failed
                  + ": there is no working driver. "
                  + InstallAdvice.forThisSystem().vulkanDriver());
      case KHRSurface.VK_ERROR_SURFACE_LOST_KHR ->
          new BadInputException(failed + ": the window was lost. Start again.");
      case VK_ERROR_LAYER_NOT_PRESENT ->
          new BadInputException(
              failed
                  + ": the validation layers are missing. "
                  + InstallAdvice.forThisSystem().validationLayers());
      default -> new IllegalStateException(failed + ": error " + result + ".");
    };
  }
}
