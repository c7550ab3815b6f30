import type { Lesson } from '../lesson.ts';

export const polynomials: Lesson = {
  id: 'polynomials',
  title: 'Bits as polynomials',
  summary:
    'Add, multiply and divide with four bits, then build a small hash. GCM does the same with 128.',
  minutes: 10,
  needs: [],
  prediction: {
    text: 'Suppose that adding two numbers means XORing their bits, so that nothing is ever carried. What is 3 × 3, in binary 11 × 11?',
    choices: ['9, or 1001', '6, or 0110', '5, or 0101', '0'],
    answer: 2,
  },
  activities: [
    { id: 'add', title: 'Add' },
    { id: 'multiply', title: 'Multiply' },
    { id: 'divide', title: 'Divide' },
    { id: 'hash', title: 'A hash from multiplying' },
  ],
  explanation: [
    'Long multiplication of 11 × 11 adds 11 and 110. With no carries, the two middle ones cancel and leave 101. As polynomials, (x + 1)(x + 1) = x² + 1, because x + x = 0.',
    'A product can be too long, so we keep only its remainder after dividing by a fixed polynomial that has no factors. Then every value but zero can be divided by, and equations can be solved as in school algebra. Such a number system is called a field. The one with 4-bit values is written GF(2⁴).',
    'Nothing changes with the size but the fixed polynomial. AES mixes its columns in GF(2⁸), where a value is a byte. GCM makes its tags in GF(2¹²⁸), where a value is a 16-byte block.',
  ],
  checks: [
    {
      text: 'In any of these fields, what is a + a?',
      choices: [
        {
          text: '0',
          reply: 'Adding is XOR, so every value cancels itself. Subtracting is the same as adding.',
        },
        { text: 'a, shifted left by one bit', reply: 'That needs a carry, and there are none.' },
        { text: 'a²', reply: 'That is a × a.' },
      ],
      answer: 0,
    },
    {
      text: 'In GF(2⁴), x⁴ is replaced by x + 1. What is 1000 × 0010?',
      choices: [
        { text: '10000', reply: 'That has five bits, so it still has to be reduced.' },
        { text: '0000', reply: 'The bit that falls off is not dropped. It comes back as 0011.' },
        { text: '0011', reply: 'x³ × x = x⁴, which is x + 1.' },
      ],
      answer: 2,
    },
    {
      text: 'You know a and b, a is not zero, and a × H = b. How many values of H fit?',
      choices: [
        { text: 'Perhaps none', reply: 'Every value appears in the row of a, so one always fits.' },
        {
          text: 'Exactly one',
          reply: 'Divide both sides by a. That is why such a product cannot hide H.',
        },
        { text: 'Sometimes several', reply: 'No value appears twice in the row of a.' },
      ],
      answer: 1,
    },
  ],
  exercise: {
    text: 'In GF(2⁴), where x⁴ = x + 1, work out 0110 + 0101 and 0110 × 0101.',
    answer:
      'The sum is 0011. The product is 0110 ⊕ 11000 = 11110, and XORing in 10011 reduces it to 1101.',
  },
  measurement: {
    text: 'Time of multiplying bit by bit ÷ time of RustCrypto’s method',
    guidance:
      'Both give the same products. The ratio shows how much a processor’s own multiplier saves, though it was built for numbers with carries.',
  },
  happened: {
    text: 'This arithmetic guards data against accidents as well as attackers. A RAID 6 disk array keeps two sums of its disks, one of them weighted in GF(2⁸). When any two disks fail, it solves two equations and gets both back. QR codes mend their smudges in GF(2⁸) too.',
    source: {
      title: 'Anvin: The mathematics of RAID-6',
      url: 'https://www.kernel.org/pub/linux/kernel/people/hpa/raid6.pdf',
    },
  },
  reading: [
    {
      title: 'FIPS 197, section 4, on the field of AES',
      url: 'https://doi.org/10.6028/NIST.FIPS.197-upd1',
    },
    {
      title: 'NIST SP 800-38D, section 6.3, on the field of GCM',
      url: 'https://doi.org/10.6028/NIST.SP.800-38D',
    },
  ],
  labs: ['ghash'],
  teaching: {
    lecturer:
      'Work one product on the board, then check it on the page. Ask why no row of the table repeats a value.',
    students:
      'Multiply two 4-bit values by hand, and find the keys under which two messages collide.',
    point: 'Blocks can be added, multiplied and divided like numbers.',
  },
};
