// Tells React Native of the module, before any JavaScript asks for it.
#import <Foundation/Foundation.h>
#import <ReactCommon/CxxTurboModuleUtils.h>

#import "NativeEdgeUQ.h"

using namespace facebook::react;

@interface EdgeUQLoader : NSObject
@end

@implementation EdgeUQLoader

+ (void)load {
  registerCxxModuleToGlobalModuleMap(
      std::string(NativeEdgeUQ::kModuleName),
      [](std::shared_ptr<CallInvoker> invoker) { return std::make_shared<NativeEdgeUQ>(std::move(invoker)); });
}

@end
