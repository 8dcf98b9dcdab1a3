import standee from 'standee-three/vite';

export default { plugins: [standee('../../../../resources/samples/coins/coins.standee-project')] };
