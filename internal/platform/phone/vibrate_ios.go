package phone

import (
	"time"

	"github.com/ebitengine/purego/objc"
)

// Vibrate gives one light tap through UIKit, which has no lengths. The engine's own
// way is of no use here: iOS stops its haptics when the app is suspended, and the
// engine never starts them again.
func (*Host) Vibrate(time.Duration) {
	tap := objc.NewBlock(func(objc.Block) {
		const light = 0 // UIImpactFeedbackStyleLight
		generator := class("UIImpactFeedbackGenerator").Send(objc.RegisterName("alloc")).Send(objc.RegisterName("initWithStyle:"), light)
		generator.Send(objc.RegisterName("impactOccurred"))
		generator.Send(objc.RegisterName("release"))
	})
	defer tap.Release() // the queue keeps a copy
	// UIKit may be called only on the main thread.
	class("NSOperationQueue").Send(objc.RegisterName("mainQueue")).Send(objc.RegisterName("addOperationWithBlock:"), tap)
}

func class(name string) objc.ID { return objc.ID(objc.GetClass(name)) }
