// SPDX-License-Identifier: GPL-2.0
/*
 * The wires of a Raspberry Pi, for the virtual machine's kernel: a GPIO chip behind a decoy,
 * a PWM chip, and I2C bus 1 with a panel at 0x3C. Everything above these drivers is the kernel's own.
 *
 * /sys/kernel/debug/board/hands takes "press PIN 0|1", "answer 0 0|1" and "power 0 0|1".
 * /sys/kernel/debug/board/log has a line for all that happens, starting with monotonic nanoseconds.
 */
#include <linux/debugfs.h>
#include <linux/delay.h>
#include <linux/gpio/driver.h>
#include <linux/i2c.h>
#include <linux/irq.h>
#include <linux/module.h>
#include <linux/platform_device.h>
#include <linux/pwm.h>
#include <linux/version.h>
#include <linux/vmalloc.h>

#define PINS 54
#define BUZZER 18
#define PANEL 0x3C
#define LOG_BYTES (32 << 20)

/* The model of Pi, and what its firmware would read from config.txt. */
static char *label, *pwm_name;
static int pwm_channels, pwm_channel = -1, i2c_hertz, buzzer_level = -1;
module_param(label, charp, 0);
module_param(pwm_name, charp, 0);
module_param(pwm_channels, int, 0);
module_param(pwm_channel, int, 0);
module_param(i2c_hertz, int, 0);
module_param(buzzer_level, int, 0);

static struct { bool output, driven, pulled_up, pressed, level, masked; int edges; } pins[PINS];
static bool pwm_connected, panel_answers = true, panel_powered = true;
static struct debugfs_blob_wrapper log;
static DEFINE_SPINLOCK(log_lock);

static __printf(1, 2) void record(const char *format, ...)
{
	va_list values;
	struct va_format rest = { format, &values };

	va_start(values, format);
	spin_lock(&log_lock);
	log.size += scnprintf(log.data + log.size, LOG_BYTES - log.size, "%llu %pV\n",
			      ktime_get_ns(), &rest);
	spin_unlock(&log_lock);
	va_end(values);
}

/* GPIO. A button's pin reads low until its pull-up is on, and a freed output keeps its level. */

static struct gpio_chip header;

static void settle(unsigned int pin)
{
	bool level = pins[pin].output ? pins[pin].driven : pins[pin].pulled_up && !pins[pin].pressed;
	int edge = level ? IRQ_TYPE_EDGE_RISING : IRQ_TYPE_EDGE_FALLING;
	bool changed = level != pins[pin].level;

	pins[pin].level = level;
	if (pin == BUZZER && !pwm_connected)
		record("buzzer %s", !pins[pin].output ? "floating" : level ? "high" : "low");
	if (changed && !pins[pin].masked && pins[pin].edges & edge)
		generic_handle_domain_irq_safe(header.irq.domain, pin);
}

static int get(struct gpio_chip *chip, unsigned int pin)
{
	return pins[pin].level;
}

static void set(struct gpio_chip *chip, unsigned int pin, int level)
{
	pins[pin].driven = level;
	settle(pin);
}

static int get_direction(struct gpio_chip *chip, unsigned int pin)
{
	return pins[pin].output ? GPIO_LINE_DIRECTION_OUT : GPIO_LINE_DIRECTION_IN;
}

/* As on a Pi, using the buzzer's pin as a GPIO takes it from the PWM chip until the next boot. */
static int set_direction(unsigned int pin, bool output, int level)
{
	pwm_connected &= pin != BUZZER;
	pins[pin].output = output;
	set(&header, pin, level);
	return 0;
}

static int make_input(struct gpio_chip *chip, unsigned int pin)
{
	return set_direction(pin, false, 0);
}

static int make_output(struct gpio_chip *chip, unsigned int pin, int level)
{
	return set_direction(pin, true, level);
}

static int set_pull(struct gpio_chip *chip, unsigned int pin, unsigned long config)
{
	enum pin_config_param pull = pinconf_to_config_param(config);

	if (pull != PIN_CONFIG_BIAS_PULL_UP && pull != PIN_CONFIG_BIAS_PULL_DOWN &&
	    pull != PIN_CONFIG_BIAS_DISABLE)
		return -ENOTSUPP;
	pins[pin].pulled_up = pull == PIN_CONFIG_BIAS_PULL_UP;
	settle(pin);
	return 0;
}

static void acknowledge(struct irq_data *irq) {}
static void mask(struct irq_data *irq) { pins[irq->hwirq].masked = true; }
static void unmask(struct irq_data *irq) { pins[irq->hwirq].masked = false; }

static int set_edges(struct irq_data *irq, unsigned int edges)
{
	pins[irq->hwirq].edges = edges;
	return 0;
}

static struct irq_chip interrupts = {
	.name = "board", .flags = IRQCHIP_IMMUTABLE,
	.irq_ack = acknowledge, .irq_mask = mask, .irq_unmask = unmask, .irq_set_type = set_edges,
};

static struct gpio_chip header = {
	.owner = THIS_MODULE, .base = -1, .ngpio = PINS,
	.get = get, .set = set, .set_config = set_pull, .get_direction = get_direction,
	.direction_input = make_input, .direction_output = make_output,
	.irq = { .chip = &interrupts, .handler = handle_edge_irq },
};

static struct gpio_chip decoy = {
	.owner = THIS_MODULE, .base = -1, .ngpio = PINS, .label = "raspberrypi-exp-gpio",
};

/* PWM */

static int apply_pwm(struct pwm_chip *chip, struct pwm_device *pwm, const struct pwm_state *state)
{
	u64 high = state->enabled ? state->duty_cycle : 0;

	if (!pwm_connected || pwm->hwpwm != pwm_channel)
		return 0;
	/* A channel that is off rests low. The kernel does not promise that polarity applies to it. */
	if (state->enabled && state->polarity == PWM_POLARITY_INVERSED)
		high = state->period - high;
	if (high && high < state->period)
		record("buzzer wave %llu", state->period);
	else
		record("buzzer %s", high ? "high" : "low");
	return 0;
}

/* Trixie's kernel allocates a PWM chip itself, and Bookworm's leaves that to the driver. */
#if LINUX_VERSION_CODE >= KERNEL_VERSION(6, 9, 0)
static const struct pwm_ops pwm_ops = { .apply = apply_pwm };

static struct pwm_chip *new_pwm_chip(struct device *parent)
{
	return devm_pwmchip_alloc(parent, pwm_channels, 0);
}
#else
static const struct pwm_ops pwm_ops = { .owner = THIS_MODULE, .apply = apply_pwm };

static struct pwm_chip *new_pwm_chip(struct device *parent)
{
	static struct pwm_chip chip;

	chip.dev = parent;
	chip.npwm = pwm_channels;
	return &chip;
}
#endif

static struct pwm_chip *pwm;

/* I2C. A transfer takes as long as on the wire: nine clocks a byte. */

static int transfer(struct i2c_adapter *adapter, struct i2c_msg *messages, int count)
{
	for (struct i2c_msg *message = messages; message < messages + count; message++) {
		unsigned long micros = (message->len + 1) * 9 * USEC_PER_SEC / i2c_hertz;
		char *hex;

		if (message->addr != PANEL || !panel_answers || !panel_powered)
			return -EREMOTEIO;
		if (message->flags & I2C_M_RD)
			return -EOPNOTSUPP;
		usleep_range(micros, micros);
		hex = kzalloc(2 * message->len + 1, GFP_KERNEL);
		if (!hex)
			return -ENOMEM;
		bin2hex(hex, message->buf, message->len);
		record("i2c %s", hex);
		kfree(hex);
	}
	return count;
}

static u32 abilities(struct i2c_adapter *adapter)
{
	return I2C_FUNC_I2C | I2C_FUNC_SMBUS_EMUL;
}

static const struct i2c_algorithm algorithm = { .master_xfer = transfer, .functionality = abilities };
static struct i2c_adapter bus = { .owner = THIS_MODULE, .algo = &algorithm, .name = "board", .nr = 1 };

/* The hands that press buttons and pull wires */

static ssize_t obey(struct file *file, const char __user *from, size_t size, loff_t *offset)
{
	char line[32] = "", verb[8];
	unsigned int pin, on;

	if (size >= sizeof(line) || copy_from_user(line, from, size) ||
	    sscanf(line, "%7s %u %u", verb, &pin, &on) != 3 || pin >= PINS)
		return -EINVAL;
	record("%s %u %u", verb, pin, on);
	if (!strcmp(verb, "press")) {
		pins[pin].pressed = on;
		settle(pin);
	} else if (!strcmp(verb, "answer")) {
		panel_answers = on;
	} else if (!strcmp(verb, "power")) {
		panel_powered = on;
	} else {
		return -EINVAL;
	}
	return size;
}

static const struct file_operations hands = { .owner = THIS_MODULE, .write = obey };
static struct platform_device *pwm_device;
static struct dentry *folder;

static void add_pwm(void)
{
	pwm_device = platform_device_register_simple(pwm_name, PLATFORM_DEVID_NONE, NULL, 0);
	BUG_ON(IS_ERR(pwm_device));
	pwm = new_pwm_chip(&pwm_device->dev);
	BUG_ON(IS_ERR(pwm));
	pwm->ops = &pwm_ops;
	BUG_ON(pwmchip_add(pwm));
	pwm_connected = true;
	record("buzzer low");
}

/* The machine is thrown away afterwards, so a failure here simply stops it. */
static int __init board_init(void)
{
	log.data = vmalloc(LOG_BYTES);
	header.label = label;
	BUG_ON(!log.data || gpiochip_add_data(&decoy, NULL) || gpiochip_add_data(&header, NULL));
	set_direction(BUZZER, buzzer_level >= 0, buzzer_level > 0);
	if (pwm_channel >= 0)
		add_pwm();
	BUG_ON(i2c_hertz && i2c_add_numbered_adapter(&bus));
	folder = debugfs_create_dir("board", NULL);
	debugfs_create_blob("log", 0400, folder, &log);
	debugfs_create_file("hands", 0200, folder, NULL, &hands);
	return 0;
}

static void __exit board_exit(void)
{
	debugfs_remove(folder);
	if (i2c_hertz)
		i2c_del_adapter(&bus);
	if (pwm_device) {
		pwmchip_remove(pwm);
		platform_device_unregister(pwm_device);
	}
	gpiochip_remove(&header);
	gpiochip_remove(&decoy);
	vfree(log.data);
}

module_init(board_init);
module_exit(board_exit);
MODULE_LICENSE("GPL");
